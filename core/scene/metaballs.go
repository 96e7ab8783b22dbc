package scene

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"image/color"
	"math"
	"slices"
	"sync"

	"github.com/collapselab/collapselab/core/contour"
	"github.com/collapselab/collapselab/core/format/picture"
	"github.com/collapselab/collapselab/core/metaball"
	"github.com/collapselab/collapselab/core/motion"
)

// The limits of a metaball scene.
const (
	MaxBalls      = 4000
	MaxFieldSide  = 4096
	MaxPower      = 1e5
	maxCoordinate = 1e6
	maxCells      = 20_000 // of the grid that is marched step by step
)

// FieldViews are the ways of looking at a metaball scene.
var FieldViews = []string{"picture", "field", "squares"}

// Metaballs is a scene of balls whose energies add up.
type Metaballs struct {
	Head
	Width     int             `json:"width"`
	Height    int             `json:"height"`
	Kernel    metaball.Kernel `json:"kernel"`
	Radius    float64         `json:"radius"`
	Threshold float64         `json:"threshold"`
	Balls     Balls           `json:"balls"`
	// Count, if it is not 0, replaces Balls with that many from the seed.
	Count  int         `json:"count"`
	Seed   int64       `json:"seed"`
	Motion motion.Kind `json:"motion"`

	Mode       metaball.Mode `json:"mode"`
	Antialias  bool          `json:"antialias"`
	Color      string        `json:"color"`
	Background string        `json:"background"`
	Palette    string        `json:"palette"`

	View        string `json:"view"`
	Grid        int    `json:"grid"`
	Interpolate bool   `json:"interpolate"`
	// Section is the line of the cross-section, as x and y of each end.
	Section *[4]float64 `json:"section,omitempty"`
	// Ball is the one that is selected on the page.
	Ball *int `json:"ball,omitempty"`
}

// A Ball is white, with a power of 50, unless it says otherwise.
type Ball struct {
	X     float64 `json:"x"`
	Y     float64 `json:"y"`
	Power float64 `json:"power"`
	Color string  `json:"color"`
}

// Balls replace the default ones whole when they are read.
type Balls []Ball

// UnmarshalJSON implements [json.Unmarshaler].
func (bs *Balls) UnmarshalJSON(data []byte) error {
	var given []struct {
		X, Y  float64
		Power *float64
		Color string
	}
	if err := Decode(data, &given); err != nil {
		return fmt.Errorf("balls: %w", err)
	}
	*bs = make(Balls, len(given))
	for i, b := range given {
		(*bs)[i] = Ball{b.X, b.Y, *cmp.Or(b.Power, new(50.0)), cmp.Or(b.Color, "#ffffff")}
	}
	return nil
}

// MetaballsResult is what running a Metaballs scene gives.
type MetaballsResult struct {
	Width  int    `json:"width"`
	Height int    `json:"height"`
	Pixels []byte `json:"-" buffer:"pixels"`
}

// NewMetaballs returns the default scene, which is the classic one.
func NewMetaballs() *Metaballs {
	return &Metaballs{
		Head: Head{Lab: "metaballs"}, Width: 320, Height: 240, Kernel: metaball.Inverse, Radius: 20, Threshold: 3, Seed: 1, Motion: motion.None,
		Balls: Balls{{50, 50, 70, "#ff0000"}, {200, 50, 70, "#00ff00"}, {50, 130, 30, "#0000ff"}, {250, 200, 40, "#ff8000"}, {300, 100, 80, "#8000ff"}},
		Mode:  metaball.Threshold, Color: "#00ff00", Background: "#000000", Palette: metaball.Palettes[0].Name,
		View: "picture", Grid: 20, Interpolate: true,
	}
}

func inRange[T int | int64 | float64](field string, value, least, most T) error {
	if value >= least && value <= most { // NaN fails both
		return nil
	}
	return fmt.Errorf("%s: %v is out of range; use %v to %v", field, value, least, most)
}

func colourOf(field, text string) (color.NRGBA, error) {
	c, err := picture.ParseHex(text)
	if err != nil {
		err = fmt.Errorf("%s: %w", field, err)
	}
	return c, err
}

// Check implements [Scene].
func (s *Metaballs) Check(Finder) error {
	_, _, err := s.Prepare()
	return err
}

func (s *Metaballs) checkSettings() error {
	err := cmp.Or(
		inRange("width", s.Width, 2, MaxFieldSide), inRange("height", s.Height, 2, MaxFieldSide),
		inRange("radius", s.Radius, 1, 2000), inRange("threshold", s.Threshold, 0.001, 1e6),
		inRange("count", s.Count, 0, MaxBalls), inRange("the number of balls", len(s.Balls), 0, MaxBalls),
		inRange("seed", s.Seed, -MaxSeed, MaxSeed), inRange("grid", s.Grid, 2, MaxFieldSide),
		oneOf("kernel", s.Kernel, metaball.Kernels), oneOf("mode", s.Mode, metaball.Modes),
		oneOf("motion", s.Motion, motion.Kinds), oneOf("view", s.View, FieldViews))
	if err == nil && s.View == "squares" && (s.Width/s.Grid+1)*(s.Height/s.Grid+1) > maxCells {
		return fmt.Errorf("grid: cells of %d pixels make more than the limit of %d; use larger ones", s.Grid, maxCells)
	}
	if s.Section != nil {
		for _, coordinate := range s.Section {
			err = cmp.Or(err, inRange("section", coordinate, -maxCoordinate, maxCoordinate))
		}
	}
	return err
}

// Box returns what the balls move in.
func (s *Metaballs) Box() motion.Box {
	return motion.Box{Width: float64(s.Width), Height: float64(s.Height), Seed: uint64(s.Seed)}
}

// Prepare returns the field at frame 0, and how the scene's view paints it.
func (s *Metaballs) Prepare() (f metaball.Field, style metaball.Style, err error) {
	if err := s.checkSettings(); err != nil {
		return f, style, err
	}
	if style, err = s.style(); err != nil {
		return f, style, err
	}
	f = metaball.Field{Kernel: s.Kernel, Radius: s.Radius}
	if f.Balls, err = s.balls(); err == nil && s.Ball != nil {
		if len(f.Balls) == 0 {
			return f, style, errors.New("ball: there are no balls to select")
		}
		err = inRange("ball", *s.Ball, 0, len(f.Balls)-1)
	}
	return f, style, err
}

func (s *Metaballs) style() (metaball.Style, error) {
	names := make([]string, len(metaball.Palettes))
	for i, p := range metaball.Palettes {
		names[i] = p.Name
	}
	colour, colourErr := colourOf("color", s.Color)
	background, backgroundErr := colourOf("background", s.Background)
	if err := cmp.Or(colourErr, backgroundErr, oneOf("palette", s.Palette, names)); err != nil {
		return metaball.Style{}, err
	}
	style := metaball.Style{
		Mode: s.Mode, Threshold: s.Threshold, Antialias: s.Antialias,
		Colour: colour, Background: background, Palette: metaball.Palettes[slices.Index(names, s.Palette)],
	}
	if s.View == "field" {
		style.Mode = metaball.Heat
	}
	return style, nil
}

// UsualPower returns the power at which a ball looks right among a number of others, at a threshold of 3.
func (s *Metaballs) UsualPower(count int) float64 {
	if s.Kernel == metaball.Inverse { // each ball lifts the whole picture
		return 0.72 * math.Sqrt(float64(s.Width*s.Height)) / float64(max(count, 4))
	}
	return 3 * s.Radius
}

// balls checks the list even if Count replaces it, since a link holds it all the same.
func (s *Metaballs) balls() ([]metaball.Ball, error) {
	balls := make([]metaball.Ball, len(s.Balls))
	for i, b := range s.Balls {
		colour, err := colourOf("color", b.Color)
		err = cmp.Or(inRange("x", b.X, -maxCoordinate, maxCoordinate), inRange("y", b.Y, -maxCoordinate, maxCoordinate), inRange("power", b.Power, -MaxPower, MaxPower), err)
		if err != nil {
			return nil, fmt.Errorf("balls[%d].%w", i, err)
		}
		balls[i] = metaball.Ball{X: b.X, Y: b.Y, Power: b.Power, Colour: colour}
	}
	switch {
	case s.Count > 0 && s.Motion == motion.Fluid:
		return s.Box().Pour(s.Count, s.UsualPower(s.Count)), nil
	case s.Count > 0:
		return s.Box().Scatter(s.Count, s.UsualPower(s.Count)), nil
	}
	return balls, nil
}

// Moves reports whether steps are frames. In the view of the squares they are cells, and the balls stand still.
func (s *Metaballs) Moves() bool { return s.Motion != motion.None && s.View != "squares" }

// Field returns the field at the scene's step, unstirred, and how to paint it.
func (s *Metaballs) Field() (metaball.Field, metaball.Style, error) {
	f, style, err := s.Prepare()
	if err == nil && s.Moves() && s.Step != nil {
		run := motion.NewRun(s.Motion, s.Box(), f.Balls)
		for run.Seek(TimelineStep(s.Step)); run.Work(); {
			continue
		}
		f.Balls = run.Balls()
	}
	return f, style, err
}

var renderers = sync.Pool{New: func() any { return &metaball.Renderer{} }}

func (s *Metaballs) paint(scale float64) (*image.NRGBA, error) {
	f, style, err := s.Field()
	if err != nil {
		return nil, err
	}
	r := renderers.Get().(*metaball.Renderer)
	defer renderers.Put(r)
	img := image.NewNRGBA(image.Rect(0, 0, int(float64(s.Width)*scale), int(float64(s.Height)*scale)))
	r.Paint(img, f.Scaled(scale), style)
	return img, nil
}

// Run implements [Scene], with a [MetaballsResult].
func (s *Metaballs) Run(Finder) (any, error) {
	img, err := s.paint(1)
	if err != nil {
		return nil, err
	}
	return MetaballsResult{s.Width, s.Height, img.Pix}, nil
}

// Picture returns the size of an export, which can be scaled by halves.
func (s *Metaballs) Picture() Picture {
	return Picture{Size: image.Pt(s.Width, s.Height), Span: 2, MostPixels: MaxFieldSide * MaxFieldSide}
}

// finestGrid is about how many cells lie along the longer side when the outline is traced closely.
const finestGrid = 400

// Samples returns the grid that outlines are traced on: the coarse one in the view of the squares, or else a fine one.
// The plane is scratch memory.
func (s *Metaballs) Samples(f metaball.Field, p *metaball.Plane) *contour.Grid {
	spacing, interpolate, stride := s.Grid, s.Interpolate, 1
	if s.View != "squares" {
		stride = (max(s.Width, s.Height)-1)/finestGrid + 1
		spacing, interpolate = stride, true
	}
	nearest := func(place int) int { return (place + stride/2) / stride } // exact but for the last column and row
	p.Sample(f.Scaled(1/float64(stride)), nearest(s.Width)+1, nearest(s.Height)+1)
	g := contour.NewGrid(s.Width, s.Height, spacing, func(x, y int) float64 { return float64(p.At(nearest(x), nearest(y))) })
	g.Threshold, g.Interpolate = s.Threshold, interpolate
	return g
}

// Rings returns the outline at the scene's step.
func (s *Metaballs) Rings() ([]contour.Ring, error) {
	f, _, err := s.Field()
	if err != nil {
		return nil, err
	}
	return s.Samples(f, &metaball.Plane{}).Rings(), nil
}

// Export implements [Scene].
func (s *Metaballs) Export(_ Finder, format string, options ExportOptions) ([]byte, error) {
	if err := cmp.Or(oneOf("format", format, []string{"png", "svg"}), s.checkSettings()); err != nil {
		return nil, err
	}
	if format == "svg" {
		rings, err := s.Rings()
		if err != nil {
			return nil, err
		}
		style, _ := s.style()
		if style.Mode == metaball.Lit {
			style.Colour, style.Background = style.Palette.Body, style.Palette.Ground
		}
		return contour.SVG(rings, s.Width, s.Height, picture.Hex(style.Colour), picture.Hex(style.Background)), nil
	}
	scale := cmp.Or(options.Scale, 1)
	if _, err := s.Picture().Pitch(scale, format); err != nil {
		return nil, err
	}
	img, err := s.paint(scale)
	if err != nil {
		return nil, err
	}
	return picture.PNG(img)
}
