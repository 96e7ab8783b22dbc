package sonnet

import (
	"slices"
	"strings"

	"github.com/collapselab/collapselab/core/wfc"
)

// A scheme keeps lines with different letters from rhyming, and a word from rhyming with itself. As relations, those would be large and slow.
type scheme struct {
	*Poem
	ends   []int              // by line: its last cell
	sounds map[string]wfc.Set // by rhyme: the options that can end a line
	solver *wfc.Solver
}

// scheme also returns the relation between the ends of lines that rhyme.
func (p *Poem) scheme(ends []int) (s scheme, alike wfc.Relation) {
	s = scheme{Poem: p, ends: ends, sounds: map[string]wfc.Set{}}
	var order []string
	for option := range p.patterns {
		if own := p.Syllable(option); own.rhyme != "" && (own.Mark != "" || !p.Phrased) {
			if s.sounds[own.rhyme] == nil {
				s.sounds[own.rhyme], order = wfc.NewSet(len(p.patterns)), append(order, own.rhyme)
			}
			s.sounds[own.rhyme].Add(option)
		}
	}
	for _, rhyme := range order {
		options := slices.Collect(s.sounds[rhyme].All())
		alike = append(alike, wfc.Match{Near: options, Far: options})
	}
	return s, alike
}

func (s scheme) String() string               { return "the rule that each letter has a rhyme of its own" }
func (s scheme) Recall([]int32)               {}
func (s scheme) Favour(int, wfc.Set, float64) {}

// Watch implements [wfc.Constraint].
func (s scheme) Watch(solver *wfc.Solver) wfc.Watcher {
	s.solver = solver
	return s
}

func (s scheme) Enforce([]int32, bool) {
	for line, end := range s.ends {
		options := s.solver.Options(end)
		sound, word := s.sounds[s.Syllable(options.First()).rhyme], s.Settled(options)
		for other := 0; other < len(s.ends) && options.Within(sound); other++ {
			left := slices.Clone(s.solver.Options(s.ends[other]))
			if s.solver.Cite(s.String()); s.Form[other].Rhyme != s.Form[line].Rhyme {
				left = left.Without(sound)
			} else if other != line && word != nil {
				s.solver.Cite("the rule that of two words that rhyme, neither ends the other,")
				for option := range s.solver.Options(s.ends[other]).All() {
					if !rhymes(word, s.Syllable(option)) {
						left.Remove(option)
					}
				}
			}
			if !s.solver.Require(s.ends[other], left) {
				return
			}
		}
	}
}

// rhymes reports whether two last syllables do, without either word ending the other.
func rhymes(a, b *Syllable) bool {
	ends := func(a, b string) bool { return strings.HasSuffix(a, b) || strings.HasSuffix(b, a) }
	return a.rhyme != "" && a.rhyme == b.rhyme && !ends(a.Word, b.Word) && !ends(a.sound, b.sound)
}
