package sonnet

import (
	"slices"
	"strings"

	"github.com/collapselab/collapselab/core/breath"
)

// A Syllable is a part of a word, with the punctuation that follows the word.
type Syllable struct {
	Word, Mark string
	// Text is its share of the spelling, and of the mark.
	Text         string
	Index, Count int

	stressed bool
	// either is set for a word of one syllable that fits both beats.
	either bool
	rhyme  string
	sound  string
}

// Last reports whether it ends its word.
func (s *Syllable) Last() bool { return s.Index == s.Count-1 }

// weak words cannot carry a strong beat.
var weak = strings.Fields("a an the and or nor but as than of to at by for from with its his her my our your their is was")

// A pattern is three successive syllables of a sentence, of which a cell shows the middle one.
type pattern struct{ before, own, after int }

// The numbers of what is no syllable.
const (
	sentenceEdge = -1
	unknownWord  = -2
)

// learn lists the distinct syllables of a text, and its patterns.
func learn(t *Text) (syllables []Syllable, patterns []pattern) {
	firsts, row := map[[2]string]int{}, []int{sentenceEdge}
	for _, u := range t.uses {
		breath.Take()
		first, known := firsts[[2]string{u.word, u.mark}]
		if !known {
			first, syllables = len(syllables), append(syllables, t.syllablesOf(u)...)
			if first == len(syllables) {
				first = unknownWord
			}
			firsts[[2]string{u.word, u.mark}] = first
		}
		row = append(row, first)
		for i := 1; first >= 0 && i < syllables[first].Count; i++ {
			row = append(row, first+i)
		}
		if u.endsSentence() {
			row = append(row, sentenceEdge)
		}
	}
	seen := map[pattern]bool{}
	for i := 1; i+1 < len(row); i++ {
		breath.Take()
		if p := (pattern{row[i-1], row[i], row[i+1]}); p.own >= 0 && !seen[p] {
			seen[p], patterns = true, append(patterns, p)
		}
	}
	return syllables, patterns
}

func (t *Text) syllablesOf(u use) (syllables []Syllable) {
	sound := t.Sounds[u.word]
	stresses := sound.Stresses()
	if len(stresses) == 0 {
		return nil
	}
	for i, text := range divide(t.spelling(u.word), len(stresses)) {
		syllables = append(syllables, Syllable{Word: u.word, Mark: u.mark, Text: text, Index: i, Count: len(stresses), stressed: stresses[i]})
	}
	last := &syllables[len(syllables)-1]
	if last.Text += u.mark; slices.Contains(weak, u.word) {
		last.stressed = false
	} else {
		last.either, last.rhyme, last.sound = len(syllables) == 1 && last.stressed, sound.Rhyme(), sound.Bare()
	}
	return syllables
}
