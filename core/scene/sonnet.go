package scene

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/collapselab/collapselab/core/corpus"
	"github.com/collapselab/collapselab/core/format/cmudict"
	"github.com/collapselab/collapselab/core/format/text"
	"github.com/collapselab/collapselab/core/model"
	"github.com/collapselab/collapselab/core/model/sonnet"
	"github.com/collapselab/collapselab/core/wfc"
)

// DefaultText is the built-in one.
const DefaultText = "alice"

// Sonnet is a scene that makes verse out of prose.
type Sonnet struct {
	Head
	Verse
	Solving
}

// Verse is the fields that decide the model of a poem.
type Verse struct {
	Text string `json:"text"`
	Form string `json:"form"`
}

// SonnetResult is what running a Sonnet gives.
type SonnetResult struct {
	Ending
	// Lines is empty unless the status is "solved".
	Lines []string `json:"lines"`
	// Unknown has the words of the text that cannot be pronounced, the commonest first.
	Unknown []string `json:"unknown"`
}

// NewSonnet returns the default scene.
func NewSonnet() *Sonnet {
	return &Sonnet{Head{Lab: "sonnet"}, Verse{DefaultText, "sonnet"}, newSolving(0)}
}

// Name implements [Source].
func (v Verse) Name() string { return v.Text }

// Model implements [Source].
func (v Verse) Model(files Finder) (*model.Model, error) {
	form, err := sonnet.ParseForm(v.Form)
	if err != nil {
		return nil, err
	}
	prose, own := files.Find(v.Text)
	dictionary := corpus.English
	if !own && v.Text != DefaultText {
		return nil, fmt.Errorf("text: %.200q is neither among the files nor the built-in %q", v.Text, DefaultText)
	} else if !own {
		dictionary = corpus.AliceWords
		prose, err = corpus.Read(corpus.Alice)
	}
	sounds, other := corpus.Read(dictionary)
	if err = cmp.Or(err, other); err != nil {
		return nil, err
	}
	words := sonnet.ReadText(text.Decode(prose))
	cmudict.Fill(words.Sounds, sounds)
	m, err := sonnet.Model(form, words)
	if unknown := words.Unknown(); err != nil && len(unknown) > 0 {
		err = fmt.Errorf("%w; %d cannot be pronounced, such as %.200s", err, len(unknown), strings.Join(unknown[:min(len(unknown), 5)], ", "))
	}
	return m, err
}

// Source implements [Collapse].
func (s *Sonnet) Source() Source { return s.Verse }

// Check implements [Scene].
func (s *Sonnet) Check(files Finder) error { return check(s, files) }

// Run implements [Scene], with a [SonnetResult].
func (s *Sonnet) Run(files Finder) (any, error) {
	board, solver, err := solve(s, files)
	if err != nil {
		return nil, err
	}
	poem := board.Subject.(*sonnet.Poem)
	result := SonnetResult{ending(board, solver), []string{}, append([]string{}, poem.Text.Unknown()...)}
	if solver.Status() == wfc.Solved {
		result.Lines = poem.Lines(solver.Options)
	}
	return result, nil
}

// Export implements [Scene].
func (s *Sonnet) Export(files Finder, format string, _ ExportOptions) ([]byte, error) {
	return exportSheet(s, files, format, "txt", func(b *model.Board, solver *wfc.Solver) ([]byte, error) {
		poem := b.Subject.(*sonnet.Poem)
		return []byte(poem.Print(poem.Lines(solver.Options))), nil
	})
}
