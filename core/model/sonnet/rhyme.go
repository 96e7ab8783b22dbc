package sonnet

import (
	"slices"

	"github.com/collapselab/collapselab/core/wfc"
)

// A scheme keeps lines with different letters from rhyming. As a relation that would allow nearly every pair, and be slow.
type scheme struct {
	*Poem
	ends   []int              // by line: its last cell
	sounds map[string]wfc.Set // by rhyme: the options that can end a line
	solver *wfc.Solver
}

func (p *Poem) scheme(ends []int) (s scheme, alike wfc.Relation) {
	s = scheme{Poem: p, ends: ends, sounds: map[string]wfc.Set{}}
	var words []wfc.Match
	for option := range p.patterns {
		own := p.Syllable(option)
		if own.rhyme == "" || own.Mark == "" && p.Phrased {
			continue
		}
		if s.sounds[own.rhyme] == nil {
			s.sounds[own.rhyme] = wfc.NewSet(len(p.patterns))
		}
		if s.sounds[own.rhyme].Add(option); option == 0 || p.Syllable(option-1) != own {
			words = append(words, wfc.Match{})
		}
		words[len(words)-1].Near = append(words[len(words)-1].Near, option)
	}
	for _, word := range words {
		own := p.Syllable(word.Near[0])
		word.Far = slices.DeleteFunc(slices.Collect(s.sounds[own.rhyme].All()), func(other int) bool { return !rhymes(own, p.Syllable(other)) })
		alike = append(alike, word)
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
		sound := s.sounds[s.Syllable(options.First()).rhyme]
		if !options.Within(sound) {
			continue
		}
		for other, end := range s.ends {
			if left := s.solver.Options(end); s.Form[other].Rhyme != s.Form[line].Rhyme && left.Meets(sound) && !s.solver.Require(end, left.Without(sound)) {
				return
			}
		}
	}
}
