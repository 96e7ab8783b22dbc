package sonnet

import (
	"image"
	"strings"

	"github.com/collapselab/collapselab/core/wfc"
)

// Pin returns the name that stands for its word with just this punctuation, or with a space for none.
func (s *Syllable) Pin() string { return s.Word + (s.Mark + " ")[:1] }

// Syllable returns the one that an option shows.
func (p *Poem) Syllable(option int) *Syllable { return &p.syllables[p.patterns[option].own] }

// Settled returns the syllable that all of some options show, or nil.
func (p *Poem) Settled(options wfc.Set) *Syllable {
	if first := options.First(); first >= 0 && p.patterns[first].own == p.patterns[options.Last()].own {
		return p.Syllable(first)
	}
	return nil
}

// Spelling returns a syllable as the poem writes it at a place: a line starts with a capital, and a stanza ends with a full stop.
func (p *Poem) Spelling(s *Syllable, at image.Point) string {
	text, line := s.Text, p.Form[at.Y]
	if at.X == 0 && text != "" {
		text = capital(text)
	}
	if line.Closes && at.X == len(line.Metre)-1 && !strings.ContainsAny(s.Mark, ".!?") {
		text = strings.TrimSuffix(text, ",") + "."
	}
	return text
}

// Lines writes the poem, with a dot for each syllable that is not settled.
func (p *Poem) Lines(options func(cell int) wfc.Set) (lines []string) {
	for y, line := range p.Form {
		var written strings.Builder
		for x := range len(line.Metre) {
			switch s := p.Settled(options(p.table.Cell(image.Pt(x, y)))); {
			case s == nil:
				written.WriteString(" ·")
			case s.Index == 0:
				written.WriteString(" " + p.Spelling(s, image.Pt(x, y)))
			default:
				written.WriteString(p.Spelling(s, image.Pt(x, y)))
			}
		}
		lines = append(lines, strings.TrimSpace(written.String()))
	}
	return lines
}

// Print joins lines into a text, with a blank line after each stanza but the last.
func (p *Poem) Print(lines []string) (text string) {
	for i, line := range lines {
		if text += line + "\n"; p.Form[i].Closes && i+1 < len(lines) {
			text += "\n"
		}
	}
	return text
}

// A Word is one that is settled, and the place in its line where it starts.
type Word struct {
	*Syllable
	X int
}

// Words returns those of a line.
func (p *Poem) Words(options func(cell int) wfc.Set, line int) (words []Word) {
	for x := range len(p.Form[line].Metre) {
		if s := p.Settled(options(p.table.Cell(image.Pt(x, line)))); s != nil && s.Index == 0 {
			words = append(words, Word{s, x})
		}
	}
	return words
}
