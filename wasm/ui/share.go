//go:build js && wasm

package ui

import (
	"slices"
	"strings"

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
		a.ShowDialog("Share", func() vecty.List {
			return vecty.List{
				Text("p", "This scene's files would make a link of more than "+narrate.Number(scene.MaxLinkLength)+" characters, so they stay in this browser. "+
					"Send the scene as a file, which opens by dropping it on the page."),
				El("div.buttons", a.saveButton("button.primary"), a.lessonButton()),
			}
		}, nil)
		return
	}

	link, news, code := pageURL()+"#"+fragment, "", ""
	if qr, err := qrcode.New(link, qrcode.Low); err == nil { // it fails if the link is too long for one
		code = picture.DataURL(qr.Image(-1))
	}
	shown := link
	copyText := func(what, text string) {
		go func() {
			if shown, news = text, what+" is copied to the clipboard."; !browser.Copy(text) {
				news = "The browser did not allow copying; select the text and copy it."
			}
			a.RenderDialog()
		}()
	}
	copyLink := func() { copyText("The link", link) }
	copyFrame := func() {
		copyText("The embed code", `<iframe src="`+strings.ReplaceAll(pageURL(), "&", "&amp;")+embedQuery+"#"+fragment+`" width="100%" height="800" style="border: 0" title="Collapse Lab"></iframe>`)
	}
	local := slices.Contains([]string{"localhost", "127.0.0.1", "[::1]"}, location().Hostname())
	a.ShowDialog("Share", func() vecty.List {
		qr := Text("p.quiet", "The link is too long for a QR code.")
		if code != "" {
			qr = El("img.qr", Attrs("src", code, "alt", "The link as a QR code"))
		}
		var reach *vecty.HTML
		if local {
			reach = Text("p.quiet", "This address is on your own computer. The link opens for anyone who runs Collapse Lab at the same address, and for anyone who pastes it onto the page of another copy.")
		}
		return vecty.List{
			Text("p", "The link holds everything: settings, your own files, weight changes, this step and this view."),
			El("div.link",
				El("input", Attrs("readonly", "", "aria-label", "Link"), Prop("value", shown), On("focus", func(e *vecty.Event) { e.Target.Call("select") })),
				Button("button.primary", "Copy the link", copyLink, vecty.Text("Copy"))),
			Text("p.news", news, Attrs("role", "status")),
			qr, reach,
			El("div.buttons", a.saveButton("button"),
				Button("button.embed", "Copy an iframe for course notes", copyFrame, vecty.Text("Embed")), a.lessonButton()),
		}
	}, nil)
	copyLink()
}

func (a *App) lessonButton() *vecty.HTML {
	return Button("button.write", "Give this scene a title, a text and a task", a.showLessonEditor, vecty.Text("Attach a lesson…"))
}

func (a *App) saveButton(selector string) *vecty.HTML {
	return Button(selector+".save", "A file with the scene and its images, to open here later", func() {
		browser.Download(a.fileName(".json"), "application/json", browser.BytesToJS(a.Document().Save()))
	}, vecty.Text("Save the scene"))
}

func (a *App) fileName(extension string) string {
	return "collapselab-" + a.lab.Info().Name + extension
}
