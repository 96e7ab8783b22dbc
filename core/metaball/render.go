package metaball

import (
	"encoding/binary"
	"image"
	"image/color"
)

// A Mode is a way of painting a field.
type Mode string

// The modes.
const (
	Threshold Mode = "threshold" // the colour where the energy passes the threshold
	Glow      Mode = "glow"      // the colour times energy / threshold
	RGB       Mode = "rgb"       // each channel has the energy of the balls' own colours
	Lit       Mode = "lit"       // glossy drops in a palette
	Heat      Mode = "heat"      // the energy itself, with contour lines
)

// Modes lists them all.
var Modes = []Mode{Threshold, Glow, RGB, Lit, Heat}

// A Style says how to paint.
type Style struct {
	Mode               Mode
	Threshold          float64
	Antialias          bool
	Colour, Background color.NRGBA
	Palette            Palette
}

// A Renderer paints fields, and reuses its memory from one to the next.
type Renderer struct {
	plane  Plane
	tinted [2]Plane // with that one, for RGB
	inside mask
	sphere *sphere
}

type pixel = [4]byte

func pixelOf(c color.NRGBA) pixel { return pixel{c.R, c.G, c.B, c.A} }

func mix(from, to pixel, share float32) pixel {
	channel := func(i int) byte { return byte(float32(from[i]) + (float32(to[i])-float32(from[i]))*share + 0.5) }
	return pixel{channel(0), channel(1), channel(2), channel(3)}
}

// Paint fills an image, whose pixel (x, y) shows the field at (x, y).
func (r *Renderer) Paint(img *image.NRGBA, f Field, s Style) {
	if s.Mode == RGB {
		r.channels(img, f, s)
		return
	}
	r.plane.Sample(f, img.Rect.Dx(), img.Rect.Dy())
	switch s.Mode {
	case Lit:
		r.light(img, f.Radius, s)
	case Heat:
		r.heat(img, s)
	case Glow:
		var table [256]pixel
		for i := range table {
			table[i] = mix(pixelOf(s.Background), pixelOf(s.Colour), float32(i)/255)
		}
		r.lookUp(img, &table, 255/s.Threshold, 0.5)
		r.overexpose(img, s)
	default:
		var table [256]pixel
		for i := range table {
			table[i] = pixelOf(s.Colour)
		}
		table[0] = pixelOf(s.Background)
		// The bias keeps a pixel that is exactly at the threshold outside.
		if r.lookUp(img, &table, 1/s.Threshold, -1e-7); s.Antialias {
			r.smoothEdges(img, s)
		}
	}
}

// index turns an energy into a number from 0 to 255 without a jump.
func index(energy float32, factor, bias float64) byte {
	i := int64(float64(energy)*factor + bias)
	i &^= i >> 63
	return byte(i | (255-i)>>63)
}

func (r *Renderer) lookUp(img *image.NRGBA, table *[256]pixel, factor, bias float64) {
	for y := range r.plane.Height {
		from, to := r.plane.row(y), img.Pix[y*img.Stride:]
		put := func(i int) { *(*pixel)(to[4*i:]) = table[index(from[i], factor, bias)] }
		for ; len(from) >= 8 && len(to) >= 32; from, to = from[8:], to[32:] {
			put(0)
			put(1)
			put(2)
			put(3)
			put(4)
			put(5)
			put(6)
			put(7)
		}
		for i := range from {
			put(i)
		}
	}
}

// overexpose carries a glow on past the threshold, in each channel that has room left there.
func (r *Renderer) overexpose(img *image.NRGBA, s Style) {
	background, colour, threshold := pixelOf(s.Background), pixelOf(s.Colour), float32(s.Threshold)
	for channel, value := range colour[:3] {
		if value == 0 || value == 255 || value == background[channel] {
			continue
		}
		factor, bias := (float64(value)-float64(background[channel]))/s.Threshold, float64(background[channel])+0.5
		for y := range r.plane.Height {
			to := img.Pix[y*img.Stride+channel:]
			for x, energy := range r.plane.row(y) {
				if energy > threshold {
					to[4*x] = index(energy, factor, bias)
				}
			}
		}
	}
}

func (r *Renderer) channels(img *image.NRGBA, f Field, s Style) {
	balls, background, factor := f.Balls, pixelOf(s.Background), 255/s.Threshold
	f.Balls = make([]Ball, len(balls))
	var tables [3][256]uint32
	for channel := range 3 {
		for i, b := range balls {
			f.Balls[i] = Ball{X: b.X, Y: b.Y, Power: b.Power * float64(pixelOf(b.Colour)[channel]) / 255}
		}
		[]*Plane{&r.plane, &r.tinted[0], &r.tinted[1]}[channel].Sample(f, img.Rect.Dx(), img.Rect.Dy())
		for i := range 256 {
			tables[channel][i] = 255<<24 | uint32(int(background[channel])+(int(255-background[channel])*i+127)/255)<<(8*channel)
		}
	}
	for y := range img.Rect.Dy() {
		red, green, blue, to := r.plane.row(y), r.tinted[0].row(y), r.tinted[1].row(y), img.Pix[y*img.Stride:]
		put := func(i int) {
			binary.LittleEndian.PutUint32(to[4*i:], tables[0][index(red[i], factor, 0.5)]|tables[1][index(green[i], factor, 0.5)]|tables[2][index(blue[i], factor, 0.5)])
		}
		for ; len(red) >= 4 && len(green) >= 4 && len(blue) >= 4 && len(to) >= 16; red, green, blue, to = red[4:], green[4:], blue[4:], to[16:] {
			put(0)
			put(1)
			put(2)
			put(3)
		}
		for i := range red {
			put(i)
		}
	}
}

func (r *Renderer) smoothEdges(img *image.NRGBA, s Style) {
	r.inside.mark(&r.plane, float32(s.Threshold))
	r.inside.eachEdge(func(x, y int) {
		*(*pixel)(img.Pix[y*img.Stride+4*x:]) = mix(pixelOf(s.Background), pixelOf(s.Colour), r.plane.coverage(x, y, float32(s.Threshold)))
	})
}
