// Package sonnet makes verse out of prose, as mewo2's oisin does. A cell is a syllable of the poem, and its options are patterns:
// three successive syllables of a sentence. Neighbours overlap, the metre filters each place, and the ends of lines are linked by their rhymes.
package sonnet

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/collapselab/collapselab/core/breath"
	"github.com/collapselab/collapselab/core/model"
	"github.com/collapselab/collapselab/core/wfc"
)

// A Poem is the [model.Model.Subject] of a form and a text.
type Poem struct {
	Form Form
	Text *Text
	// Phrased says that lines start and end at punctuation. They do if the text leaves enough rhymes for that.
	Phrased bool

	syllables []Syllable
	patterns  []pattern // by option
	table     *model.Table
}

// The relations.
const (
	follows = iota
	rhymesWith
)

// spareRhymes is how many times the rhymes that a form needs make for a varied poem.
const spareRhymes = 3

// pause is the weight of a pattern whose word has punctuation after it, which keeps lines from being choppy.
const pause = 0.3

// Model returns the rules for a form. The words of the text must have been given their sounds.
func Model(form Form, text *Text) (*model.Model, error) {
	p := &Poem{Form: form, Text: text, Phrased: true}
	var all []pattern
	p.syllables, all = learn(text)
	faces := facesOf(all)
	if found, needed := p.sift(all, faces); found < spareRhymes*needed {
		p.Phrased = false
		if found, needed := p.sift(all, faces); found < needed {
			return nil, fmt.Errorf("the text is too short for this form: its %d words give %d of the %d rhymes needed; add to it, or choose a shorter form", text.Words(), found, needed)
		}
	}
	scheme, alike := p.scheme(p.lay())
	p.table.Constraints = []wfc.Constraint{scheme}
	m := &model.Model{Noun: "pattern", Subject: p, Table: p.table, Rules: wfc.NewRules(len(p.patterns), p.overlaps(), alike)}
	p.describe(m)
	m.Barred = func(cell, option int) string {
		at := p.table.Place(cell)
		return p.objection(form[at.Y].Metre, at.X, p.patterns[option])
	}
	limits := p.limits()
	m.Limits = func(_ *model.Board, cell int) wfc.Set { return limits[cell] }
	return m, nil
}

// lay makes the cells, and returns the last of each line.
func (p *Poem) lay() (ends []int) {
	p.table = &model.Table{
		RowNoun: "line", CellNoun: "syllable", Advice: "take a pin out, or use a longer text",
		Sides: []string{"before it", "after it", "at the end of an earlier line that rhymes", "at the end of a later line that rhymes"},
	}
	var edges []wfc.Edge
	cells := 0
	for _, line := range p.Form {
		for place := 1; place < len(line.Metre); place++ {
			edges = append(edges, wfc.Edge{From: cells + place - 1, To: cells + place, Relation: follows})
		}
		cells += len(line.Metre)
		for earlier, end := range ends {
			if p.Form[earlier].Rhyme == line.Rhyme {
				edges = append(edges, wfc.Edge{From: end, To: cells - 1, Relation: rhymesWith})
			}
		}
		ends, p.table.Lengths = append(ends, cells-1), append(p.table.Lengths, len(line.Metre))
	}
	p.table.Graph = wfc.NewGraph(cells, edges)
	return ends
}

func (p *Poem) limits() (limits []wfc.Set) {
	byMetre := map[string][]wfc.Set{}
	for _, line := range p.Form {
		for place := len(byMetre[line.Metre]); place < len(line.Metre); place++ {
			fitting := wfc.NewSet(len(p.patterns))
			for option, pattern := range p.patterns {
				breath.Take()
				if p.objection(line.Metre, place, pattern) == "" {
					fitting.Add(option)
				}
			}
			byMetre[line.Metre] = append(byMetre[line.Metre], fitting)
		}
		limits = append(limits, byMetre[line.Metre]...)
	}
	return limits
}

func (p *Poem) overlaps() wfc.Relation {
	faces := facesOf(p.patterns)
	overlaps := make(wfc.Relation, faces.count)
	for option := range p.patterns {
		overlaps[faces.right[option]].Near = append(overlaps[faces.right[option]].Near, option)
		overlaps[faces.left[option]].Far = append(overlaps[faces.left[option]].Far, option)
	}
	return overlaps
}

// describe names the options, and gives each word a dial.
func (p *Poem) describe(m *model.Model) {
	m.Dials = []model.Dial{{Name: ",", Label: "punctuation", Kind: model.Pattern, Default: pause}}
	dials := map[string]int{}
	for _, pattern := range p.patterns {
		breath.Take()
		own := &p.syllables[pattern.own]
		if dials[own.Word] == 0 {
			dials[own.Word], m.Dials = len(m.Dials), append(m.Dials, model.Dial{Name: own.Word, Label: own.Word, Kind: model.Pattern, Default: 1})
		}
		option := model.Option{Name: p.key(pattern.before) + "|" + p.key(pattern.own) + "|" + p.key(pattern.after), Label: p.label(pattern), Dials: []int{dials[own.Word]}}
		if own.Mark != "" {
			option.Dials = append(option.Dials, 0)
		}
		m.Options = append(m.Options, option)
	}
	m.Lookup = func(name string) wfc.Set {
		named, word := wfc.NewSet(len(m.Options)), fold(name)
		for i, option := range m.Options {
			if s := p.Syllable(i); option.Name == name || s.Index == 0 && strings.HasPrefix(word, s.Word) && (word == s.Word || word == s.Pin()) {
				named.Add(i)
			}
		}
		return named
	}
}

func (p *Poem) key(syllable int) string {
	if syllable < 0 {
		return map[int]string{sentenceEdge: "", unknownWord: "?"}[syllable]
	}
	s := &p.syllables[syllable]
	return s.Word + s.Mark + strconv.Itoa(s.Index)
}

// label writes a pattern like "the [Mock] Tur-".
func (p *Poem) label(pattern pattern) (label string) {
	for i, number := range []int{pattern.before, pattern.own, pattern.after} {
		if number < 0 {
			continue
		}
		s := &p.syllables[number]
		if label != "" && s.Index == 0 {
			label += " "
		} else if label == "" && s.Index > 0 {
			label = "-"
		}
		if label += []string{s.Text, "[" + s.Text + "]", s.Text}[i]; i == 2 && !s.Last() {
			label += "-"
		}
	}
	return label
}
