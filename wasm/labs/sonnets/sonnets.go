//go:build js && wasm

// Package sonnets is the lab that makes verse out of prose.
package sonnets

import (
	"image"
	"slices"

	"github.com/collapselab/collapselab/core/model/sonnet"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/core/sheet"
	"github.com/collapselab/collapselab/core/studio"
	"github.com/collapselab/collapselab/core/watch"
	"github.com/collapselab/collapselab/wasm/ui"
	"github.com/collapselab/collapselab/wasm/ui/solverui"
)

type lab struct {
	*solverui.Lab
	spot *spot
	// pasted outlives its dialog, so that a text that was refused is not lost.
	pasted string
}

// A spot is the word that the user points at or has selected.
type spot struct {
	poem  *sonnet.Poem
	line  int
	words []sonnet.Word // of its line
	word  int
	quote sonnet.Quote
}

// New returns the lab.
func New(app *ui.App) ui.Lab {
	l := &lab{Lab: solverui.New(app, "sonnet", "Sonnets")}
	l.Extras = l.follow
	return l
}

func (l *lab) poem() *sonnet.Poem { return l.Board.Subject.(*sonnet.Poem) }

// Knows implements [ui.Learner].
func (l *lab) Knows(d scene.Document) bool {
	return l.Learned(d.Scene.(scene.Collapse).Source(), d.Files) != nil
}

// Learn implements [ui.Learner].
func (l *lab) Learn(d scene.Document) error {
	return l.Study(d.Scene.(scene.Collapse).Source(), d.Files)
}

func (l *lab) Info() ui.Info {
	info := l.Lab.Info()
	info.Keys = append(info.Keys, ui.Key{Keys: "W L", Does: "Pin the word or the line that is pointed at"})
	return info
}

func (l *lab) Layout() ui.Layout {
	return ui.Layout{
		Left:    []ui.Panel{l.textPanel(), l.formPanel(), l.pinsPanel(), l.SolverPanel(""), l.poemPanel()},
		Above:   []ui.Panel{l.ViewsPanel()},
		Below:   solverui.MarksLegend(),
		Right:   slices.Insert(l.Explanations(), 1, l.sourcePanel(), l.wordPanel()),
		Caption: solverui.PlotLegend(),
	}
}

func (l *lab) Exports() []ui.Export {
	return []ui.Export{
		{Format: "txt", MediaType: "text/plain", Label: "Poem (text)", About: "The finished poem."},
		{Format: "svg", MediaType: "image/svg+xml", Label: "Sheet (SVG)", About: "The finished poem with its syllables, beats and rhymes."},
	}
}

// follow keeps the spot up to date, and underlines its phrase.
func (l *lab) follow(shown watch.Shown, cell int) []sheet.Shape {
	if l.Selected() >= 0 {
		cell = l.Selected()
	}
	last := l.spot
	if l.spot = nil; cell < 0 {
		return nil
	}
	at := l.Board.Place(cell)
	s := &spot{poem: l.poem(), line: at.Y, words: l.poem().Words(shown.Wave().Options, at.Y)}
	if s.word = slices.IndexFunc(s.words, func(w sonnet.Word) bool { return w.X <= at.X && at.X < w.X+w.Count }); s.word < 0 {
		return nil
	}
	if l.spot = last; last == nil || last.poem != s.poem || last.line != s.line || last.word != s.word || !slices.Equal(last.words, s.words) {
		l.spot, s.quote = s, s.poem.Quote(s.words, s.word)
	}
	first, end := s.words[l.spot.quote.From], s.words[l.spot.quote.To-1]
	return l.Pane().Sheet.Underline(l.Board.Cell(image.Pt(first.X, at.Y)), l.Board.Cell(image.Pt(end.X+end.Count-1, at.Y)))
}

func (s *spot) wordPins() []scene.Pin { return studio.WordPins(s.words[s.word:][:1], s.line) }
func (s *spot) linePins() []scene.Pin { return studio.WordPins(s.words, s.line) }

func (l *lab) toggle(pins []scene.Pin) {
	l.App.Revise("pins", func(d *scene.Document) error {
		setup := solverui.Setup(d.Scene)
		selected := setup.Cell
		studio.TogglePins(setup, pins, l.Board, l.Finished())
		setup.Cell = selected
		return nil
	})
}

func (l *lab) Key(key string) bool {
	switch {
	case key == "w" && l.spot != nil:
		l.toggle(l.spot.wordPins())
	case key == "l" && l.spot != nil:
		l.toggle(l.spot.linePins())
	default:
		return l.Lab.Key(key)
	}
	return true
}
