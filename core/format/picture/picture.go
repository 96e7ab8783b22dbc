// Package picture reads and writes images as plain RGBA that is not premultiplied.
package picture

import (
	"bytes"
	"encoding/base64"
	"encoding/hex"
	"errors"
	"fmt"
	"image"
	"image/color"
	_ "image/gif"  // registers the format
	_ "image/jpeg" // registers the format
	"image/png"
	"strings"
	"sync"

	_ "golang.org/x/image/bmp" // registers the format
)

// MaxSide is that of a square with as many pixels as Decode reads.
const MaxSide = 1024

// Extensions lists the formats that Decode reads.
var Extensions = []string{".png", ".gif", ".jpg", ".jpeg", ".bmp"}

// Decode reads an image, after checking its size.
func Decode(data []byte) (*image.NRGBA, error) { return DecodeUpTo(data, MaxSide) }

// DecodeUpTo is Decode with another limit.
func DecodeUpTo(data []byte, side int) (*image.NRGBA, error) {
	config, _, err := image.DecodeConfig(bytes.NewReader(data))
	switch {
	case errors.Is(err, image.ErrFormat):
		return nil, errors.New("this is not a PNG, GIF, JPEG or BMP image")
	case err != nil:
		return nil, fmt.Errorf("the image is damaged (%w)", err)
	case config.Width < 1 || config.Height < 1:
		return nil, errors.New("the image has no pixels")
	case config.Width > side*side/config.Height:
		return nil, fmt.Errorf("%d × %d pixels is past the limit of %d × %[3]d; use a smaller image", config.Width, config.Height, side)
	}
	decoded, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("the image is damaged (%w)", err)
	}
	if img, ok := decoded.(*image.NRGBA); ok {
		return img, nil
	}
	if img, ok := decoded.(*image.RGBA); ok && img.Opaque() {
		return (*image.NRGBA)(img), nil
	}
	// Not draw.Draw, which premultiplies and so changes translucent colours.
	img := image.NewNRGBA(image.Rect(0, 0, config.Width, config.Height))
	for y := range config.Height {
		for x := range config.Width {
			img.Set(x, y, decoded.At(x, y))
		}
	}
	return img, nil
}

// PNG encodes an image.
func PNG(img image.Image) ([]byte, error) {
	var out bytes.Buffer
	err := compact.Encode(&out, img)
	return out.Bytes(), err
}

// The encoders keep their compressors between images, since making one takes longer than a small image does.
var (
	compact = png.Encoder{BufferPool: &pool{}}
	quick   = png.Encoder{CompressionLevel: png.NoCompression, BufferPool: &pool{}}
)

type pool struct{ sync.Pool }

func (p *pool) Get() *png.EncoderBuffer {
	buffer, _ := p.Pool.Get().(*png.EncoderBuffer)
	return buffer
}

func (p *pool) Put(buffer *png.EncoderBuffer) { p.Pool.Put(buffer) }

// DataURL returns an address that holds a small image, which must not be empty.
func DataURL(img image.Image) string {
	var out bytes.Buffer
	_ = quick.Encode(&out, img)
	return "data:image/png;base64," + base64.StdEncoding.EncodeToString(out.Bytes())
}

// Hex writes a colour as #rrggbb, or as #rrggbbaa if it is not opaque.
func Hex(c color.NRGBA) string {
	channels := []byte{c.R, c.G, c.B, c.A}
	if c.A == 255 {
		channels = channels[:3]
	}
	return "#" + hex.EncodeToString(channels)
}

// ParseHex reads a colour that Hex wrote.
func ParseHex(text string) (color.NRGBA, error) {
	digits, marked := strings.CutPrefix(text, "#")
	channels, err := hex.DecodeString(digits)
	if !marked || err != nil || len(channels) < 3 || len(channels) > 4 {
		return color.NRGBA{}, fmt.Errorf("%q is not a colour; write it as #rrggbb", text)
	}
	channels = append(channels, 255)
	return color.NRGBA{channels[0], channels[1], channels[2], channels[3]}, nil
}
