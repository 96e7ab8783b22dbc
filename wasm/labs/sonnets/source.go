//go:build js && wasm

package sonnets

import (
	"bytes"
	"maps"
	"slices"
	"strings"

	"github.com/hexops/vecty"

	"github.com/collapselab/collapselab/core/format/text"
	"github.com/collapselab/collapselab/core/format/textmap"
	"github.com/collapselab/collapselab/core/model/sonnet"
	"github.com/collapselab/collapselab/core/narrate"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/wasm/ui"
)

// pasted is the name of a text that has no file.
const pasted = "your text.txt"

func (l *lab) verse() scene.Verse { return l.Scene.Source().(scene.Verse) }

// with returns a fresh poem that keeps the solver's settings, and from the same text, the pins of the lines whose metre stays.
func (l *lab) with(verse scene.Verse, files scene.Files) scene.Document {
	s, setup := scene.NewSonnet(), l.Scene.Setup()
	s.Verse, s.Seed, s.Heuristic, s.Recovery, s.View = verse, setup.Seed, setup.Heuristic, setup.Recovery, setup.View
	if form, err := sonnet.ParseForm(verse.Form); err == nil && verse.Text == l.verse().Text && maps.EqualFunc(files, l.Files, bytes.Equal) {
		s.Pins = slices.DeleteFunc(slices.Clone(setup.Pins), func(pin scene.Pin) bool { return pin.Y >= len(form) || form[pin.Y].Metre != l.poem().Form[pin.Y].Metre })
	}
	return scene.Document{Scene: s, Files: files}
}

// open waits until the poem has been learned.
func (l *lab) open(verse scene.Verse, files scene.Files) error {
	d, epoch := l.with(verse, files), l.App.Epoch()
	if err := l.App.Learn(d); err != nil || l.App.Epoch() != epoch {
		return err
	}
	return l.App.OpenOwn(d)
}

func (l *lab) textPanel() ui.Panel {
	return ui.Panel{
		State: func() any { return l.Board.Model },
		Render: func() *vecty.HTML {
			poem, title := l.poem(), "Alice’s Adventures in Wonderland"
			var back *vecty.HTML
			if len(l.Files) > 0 {
				title, back = l.verse().Text, ui.Button("button.alice", "Back to the built-in text", func() {
					l.App.Report(l.App.Open(l.with(scene.Verse{Text: scene.DefaultText, Form: l.verse().Form}, nil)))
				}, vecty.Text("Alice"))
			}
			about := narrate.Count(poem.Text.Words(), "word")
			if poem.Text.Cut {
				about = "Its first " + about
			}
			if about += " give " + narrate.Count(len(l.Board.Options), "pattern") + " that scan."; !poem.Phrased {
				about += " That is few, so lines start and end anywhere."
			}
			return ui.Section("Text", ui.About(title, about), unknown(poem.Text.Unknown()),
				ui.El("div.buttons.study", ui.Button("button.paste", "Make verse of any English text", l.showPaste, vecty.Text("Paste your own…")), l.App.Picker("Open a plain text file", textmap.Extensions...), back),
				ui.El("p.quiet.small", vecty.Text("Sounds: the "), ui.Text("a", "CMU Pronouncing Dictionary", ui.Attrs("href", "cmudict-license.txt", "target", "_blank", "title", "Its licence"))))
		},
	}
}

func unknown(words []string) *vecty.HTML {
	const most = 300
	if len(words) == 0 {
		return nil
	}
	listed := strings.Join(words[:min(len(words), most)], ", ")
	if len(words) > most {
		listed += "…"
	}
	return ui.El("details.unknown", ui.Prop("open", len(words) < 20), ui.Text("summary", narrate.Count(len(words), "word")+" cannot be pronounced"), ui.Text("p.quiet.small", listed))
}

func (l *lab) showPaste() {
	if data, own := l.Files.Find(l.verse().Text); own && l.pasted == "" {
		l.pasted = text.Decode(data)
	}
	form := l.verse().Form
	field := func() *vecty.HTML {
		return ui.Field("Form", "", formSelect("pasted-form", form, func(picked string) { form = picked }))
	}
	l.showDraft("Your own text", "Paste English prose or verse. A sonnet needs some thousands of words, and a limerick fewer.", &l.pasted, field, func(typed string) error {
		files := scene.Files{pasted: []byte(typed)}
		if err := files.Check(); err != nil {
			return err
		}
		return l.open(scene.Verse{Text: pasted, Form: form}, files)
	})
}

// showDraft opens a text to edit. If applying it fails, the dialog stays and says why.
func (l *lab) showDraft(title, about string, typed *string, more func() *vecty.HTML, apply func(typed string) error) {
	var working bool
	var fault error
	l.App.ShowDialog(title, func() vecty.List {
		var news *vecty.HTML
		if working {
			news = ui.El("progress", ui.Attrs("aria-label", "Working"))
		} else if fault != nil {
			news = ui.Text("p.fault", narrate.Capital(ui.Plainly(fault).Error())+".", ui.Attrs("role", "alert"))
		}
		return vecty.List{
			ui.Text("p.quiet", about), ui.TextArea("draft", title, *typed, func(text string) { *typed = text }), more(), ui.El("div", news),
			ui.El("div.buttons", ui.Button("button.primary.apply", "Make a poem with this", func() {
				working = true
				l.App.RenderDialog()
				go func() {
					if fault, working = apply(*typed), false; fault == nil {
						ui.CloseDialog()
					}
					l.App.RenderDialog()
				}()
			}, ui.Enabled(!working), vecty.Text("Apply"))),
		}
	}, nil)
}

func (l *lab) formPanel() ui.Panel {
	open := func(form string) error {
		return l.open(scene.Verse{Text: l.verse().Text, Form: form}, l.Files)
	}
	return ui.Panel{
		State: func() any { return [...]any{l.verse().Form, l.App.Fault()} },
		Render: func() *vecty.HTML {
			form := l.verse().Form
			return ui.El("div", ui.Field("Form", "The metre and the rhymes",
				formSelect("form", form, func(form string) {
					go func() {
						if err := open(form); err != nil {
							l.App.Refuse("form", err)
						}
					}()
				}),
				ui.Button("button.form", "Write a form of your own", func() {
					l.showDraft("Form", "A line for each of the poem: x for a weak beat, / for a strong one, then a letter. Lines with the same letter rhyme. A blank line ends a stanza.", new(sonnet.Written(form)), func() *vecty.HTML { return nil }, open)
				}, vecty.Text("Edit…"))), l.App.FaultAt("form"))
		},
	}
}

func formSelect(name, form string, change func(form string)) *vecty.HTML {
	var choices []ui.Choice
	for _, name := range sonnet.FormNames {
		choices = append(choices, ui.Choice{Value: name, Label: narrate.Capital(name)})
	}
	if !slices.Contains(sonnet.FormNames, form) {
		choices = append(choices, ui.Choice{Value: form, Label: "Your own"})
	}
	return ui.Select(name, form, choices, change)
}
