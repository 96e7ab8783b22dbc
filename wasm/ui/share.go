//go:build js && wasm

package ui

import (
	"slices"

	"github.com/hexops/vecty"
	"github.com/skip2/go-qrcode"

	"github.com/collapselab/collapselab/core/format/picture"
	"github.com/collapselab/collapselab/core/narrate"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/wasm/browser"
)

func (a *App) showShare() {
	a.pause()
	fragment, key := a.address.linker.Link(a.Document())
	if key != "" {
		a.showDialog("Share", func() vecty.List {
			return vecty.List{
				Text("p", "This scene's files would make a link of more than "+narrate.Number(scene.MaxLinkLength)+" characters, so they stay in this browser. "+
					"Send the scene as a file, which opens by dropping it on the page."),
				El("div.buttons", a.saveButton("button.primary")),
			}
		}, nil)
		return
	}

	link, news, code := pageURL()+"#"+fragment, "", ""
	if qr, err := qrcode.New(link, qrcode.Low); err == nil { // it fails if the link is too long for one
		code = picture.DataURL(qr.Image(-1))
	}
	copyLink := func() {
		go func() {
			if news = "Copied to the clipboard."; !browser.Copy(link) {
				news = "The browser did not allow copying; select the link and copy it."
			}
			a.renderDialog()
		}()
	}
	local := slices.Contains([]string{"localhost", "127.0.0.1", "[::1]"}, location().Hostname())
	a.showDialog("Share", func() vecty.List {
		qr := Text("p.quiet", "The link is too long for a QR code.")
		if code != "" {
			qr = El("img.qr", Attrs("src", code, "alt", "The link as a QR code"))
		}
		var reach *vecty.HTML
		if local {
			reach = Text("p.quiet", "This address is on your own computer. The link opens for anyone who runs Collapse Lab at the same address, and for anyone who pastes it onto the page of another copy.")
		}
		return vecty.List{
			Text("p", "The link holds everything: settings, your own images, weight changes, this step and this view."),
			El("div.link",
				El("input", Attrs("readonly", "", "aria-label", "Link", "value", link), On("focus", func(e *vecty.Event) { e.Target.Call("select") })),
				Button("button.primary", "Copy the link", copyLink, vecty.Text("Copy"))),
			Text("p.news", news, Attrs("role", "status")),
			qr, reach,
			El("div.buttons", a.saveButton("button")),
		}
	}, nil)
	copyLink()
}

func (a *App) saveButton(selector string) *vecty.HTML {
	return Button(selector+".save", "A file with the scene and its images, to open here later", func() {
		browser.Download(a.fileName(".json"), "application/json", browser.BytesToJS(a.Document().Save()))
	}, vecty.Text("Save scene as a file"))
}

func (a *App) fileName(extension string) string {
	return "collapselab-" + a.lab.Info().Name + extension
}
