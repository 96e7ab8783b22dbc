//go:build js && wasm

package ui

import (
	"bytes"
	"image"
	"path"
	"slices"
	"strings"
	"syscall/js"

	"github.com/hexops/vecty"

	"github.com/collapselab/collapselab/core/format/picture"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/core/studio"
	"github.com/collapselab/collapselab/core/watch"
)

// images has the image that was last opened by itself, and what else the labs can make of one.
type images struct {
	name   string
	data   []byte
	offers []imageOffer
}

type imageOffer struct {
	label, tip string
	use        func(name string, data []byte)
}

// OfferForImages adds a button that shows after an image has been opened. Its function may wait.
func (a *App) OfferForImages(label, tip string, use func(name string, data []byte)) {
	a.images.offers = append(a.images.offers, imageOffer{label, tip, use})
}

func (im *images) note(files scene.Files) {
	im.name, im.data = "", nil
	for name, data := range files {
		if len(files) > 1 || !slices.Contains(picture.Extensions, strings.ToLower(path.Ext(name))) {
			return
		}
		if _, _, err := image.DecodeConfig(bytes.NewReader(data)); err == nil {
			im.name, im.data = path.Base(name), data
		}
	}
}

// adviseOnImage points to the offers if the image could not be opened, or would only be copied.
func (a *App) adviseOnImage(fault error) {
	if a.images.name == "" {
		return
	}
	d := a.Document()
	if s, pixels := d.Scene.(*scene.Overlapping); fault == nil && pixels {
		if advice := studio.Advice(watch.Drawing(s, d.Files)); advice != "" {
			a.notice.text = a.images.name + ": " + advice
		}
	}
	a.notice.offers = true
}

func (a *App) imageOffers() *vecty.HTML {
	if a.images.name == "" {
		return nil
	}
	var buttons vecty.List
	for _, offer := range a.images.offers {
		buttons = append(buttons, Button("button.offer", offer.tip, func() { go offer.use(a.images.name, a.images.data) }, Attrs("data-offer", offer.label), vecty.Text(offer.label)))
	}
	return El("div.buttons.offers", buttons)
}

// ImagePicker makes a button that asks for one image. Its function may wait.
func (a *App) ImagePicker(id, label, tip string, use func(name string, data []byte)) vecty.List {
	return a.picker(id, label, tip, Attrs("accept", strings.Join(picture.Extensions, ",")), func(promise js.Value) {
		files, err := readFiles(promise)
		a.reportUnopened(err)
		for name, data := range files {
			use(name, data)
		}
	})
}
