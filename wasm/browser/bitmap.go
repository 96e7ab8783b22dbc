//go:build js && wasm

package browser

import (
	"errors"
	"image"
	"syscall/js"
)

// A Bitmap is an image that the browser has decoded, which is quick for a large photo and turns it the right way up.
type Bitmap struct {
	value js.Value
	Size  image.Point
}

// DecodeBitmap waits, as Await does.
func DecodeBitmap(data []byte) (Bitmap, error) {
	value, err := Await(js.Global().Call("createImageBitmap", js.Global().Get("Blob").New([]any{BytesToJS(data)})))
	if err != nil {
		return Bitmap{}, errors.New("the browser cannot read this image")
	}
	return Bitmap{value, image.Pt(value.Get("width").Int(), value.Get("height").Int())}, nil
}

// Scaled returns the image at a size.
func (b Bitmap) Scaled(size image.Point) *image.NRGBA {
	c, img := NewCanvas(), image.NewNRGBA(image.Rectangle{Max: size})
	c.resize(size)
	c.Set("imageSmoothingQuality", "high")
	c.Call("drawImage", b.value, 0, 0, size.X, size.Y)
	js.CopyBytesToGo(img.Pix, c.Call("getImageData", 0, 0, size.X, size.Y).Get("data"))
	return img
}

// Close frees it.
func (b Bitmap) Close() { b.value.Call("close") }
