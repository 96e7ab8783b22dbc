//go:build js && wasm

package browser

import (
	"image"
	"math"
	"syscall/js"

	"honnef.co/go/js/dom/v2"
)

// A Canvas is a canvas element with its 2D context.
type Canvas struct {
	*dom.CanvasRenderingContext2D
	Element *dom.HTMLCanvasElement
	Size    image.Point
	pixels  *dom.ImageData
	chequer js.Value
}

// NewCanvas returns a canvas that is not on the page.
func NewCanvas() *Canvas { return wrapCanvas(create("canvas")) }

func wrapCanvas(element *dom.BasicHTMLElement) *Canvas {
	canvas := &dom.HTMLCanvasElement{BasicHTMLElement: element}
	return &Canvas{CanvasRenderingContext2D: canvas.GetContext2d(), Element: canvas}
}

// FindCanvas returns a canvas of the page, and keeps it at one pixel per device pixel.
// It calls resized after each change, which leaves the canvas blank.
func FindCanvas(selector string, resized func()) *Canvas {
	c := wrapCanvas(Element(selector))
	fit := func() bool {
		box, density := c.Element.GetBoundingClientRect(), Density()
		return c.resize(image.Pt(max(int(math.Round(box.Width()*density)), 1), max(int(math.Round(box.Height()*density)), 1)))
	}
	refit := js.FuncOf(func(js.Value, []js.Value) any {
		if fit() {
			resized()
		}
		return nil
	})
	fit()
	js.Global().Get("ResizeObserver").New(refit).Call("observe", c.Element.Underlying())
	js.Global().Call("addEventListener", "resize", refit) // also fires when only the density changes
	return c
}

func (c *Canvas) resize(size image.Point) bool {
	if size == c.Size {
		return false
	}
	c.Element.SetWidth(size.X)
	c.Element.SetHeight(size.Y)
	c.Size, c.pixels = size, nil
	return true
}

// Draw stretches another canvas over a rectangle of this one.
func (c *Canvas) Draw(other *Canvas, x, y, width, height float64) {
	c.Call("drawImage", other.Element.Value, x, y, width, height)
}

// Chequer fills a rectangle with the usual sign that something is transparent.
func (c *Canvas) Chequer(x, y, width, height float64) {
	if c.chequer.IsUndefined() {
		const side = 6
		tile := NewCanvas()
		tile.resize(image.Pt(2*side, 2*side))
		tile.SetFillStyle("#a9aeba")
		tile.FillRect(0, 0, 2*side, 2*side)
		tile.SetFillStyle("#8d93a1")
		tile.FillRect(0, 0, side, side)
		tile.FillRect(side, side, side, side)
		c.chequer = c.Call("createPattern", tile.Element.Value, "repeat")
	}
	c.Set("fillStyle", c.chequer)
	c.FillRect(x, y, width, height)
}

// Put makes the canvas a copy of an image, of which only a part has changed since the last Put.
func (c *Canvas) Put(img *image.NRGBA, changed image.Rectangle) {
	if c.resize(img.Rect.Size()); c.pixels == nil {
		c.pixels, changed = c.CreateImageData(c.Size.X, c.Size.Y), img.Rect
	}
	if changed.Empty() {
		return
	}
	from, to := changed.Min.Y*img.Stride, changed.Max.Y*img.Stride
	js.CopyBytesToJS(c.pixels.Get("data").Call("subarray", from, to), img.Pix[from:to])
	c.PutImageDataDirty(c.pixels, 0, 0, changed.Min.X, changed.Min.Y, changed.Dx(), changed.Dy())
}
