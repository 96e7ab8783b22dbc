package sonnet

import (
	"slices"
	"sort"

	"github.com/collapselab/collapselab/core/breath"
)

// objection says why a pattern cannot stand at a place in a line, or nothing if it can.
func (p *Poem) objection(metre string, place int, pattern pattern) string {
	s, strong, last := &p.syllables[pattern.own], metre[place] == '/', place == len(metre)-1
	switch {
	case !s.either && strong && !s.stressed:
		return "that is a strong beat, and it has no stress"
	case !s.either && !strong && s.stressed:
		return "that is a weak beat, and it is stressed"
	case place == 0 && s.Index > 0:
		return "a line starts with a word"
	case last && (!s.Last() || s.rhyme == ""):
		return "a line ends with a word that can rhyme"
	case p.Phrased && place == 0 && pattern.before != sentenceEdge && (pattern.before == unknownWord || p.syllables[pattern.before].Mark == "" || !p.syllables[pattern.before].Last()):
		return "a line starts where a phrase does"
	case p.Phrased && last && s.Mark == "":
		return "a line ends where a phrase does"
	default:
		return ""
	}
}

// faces numbers the pairs of syllables in which patterns overlap.
type faces struct {
	left, right []int // by pattern
	count       int
}

func facesOf(patterns []pattern) (f faces) {
	numbers := make(map[uint64]int, len(patterns))
	number := func(a, b int) int {
		pair := uint64(uint32(a))<<32 | uint64(uint32(b))
		if numbers[pair] == 0 {
			numbers[pair] = len(numbers) + 1
		}
		return numbers[pair] - 1
	}
	for _, p := range patterns {
		breath.Take()
		f.left, f.right = append(f.left, number(p.before, p.own)), append(f.right, number(p.own, p.after))
	}
	f.count = len(numbers)
	return f
}

// reached returns, for each place in a line, the patterns that some start of a line leads to.
func (p *Poem) reached(metre string, all []pattern, f faces) (places [][]int) {
	open := slices.Repeat([]bool{true}, f.count)
	for place := range len(metre) {
		var fitting []int
		next := make([]bool, f.count)
		for i, pattern := range all {
			breath.Take()
			if open[f.left[i]] && p.objection(metre, place, pattern) == "" {
				fitting, next[f.right[i]] = append(fitting, i), true
			}
		}
		places, open = append(places, fitting), next
	}
	return places
}

// sift keeps the patterns that lie in some line of the form, since most of a text does not scan.
// It returns how many different rhymes a line has to choose from and how many its metre needs, for the line that is shortest of them.
func (p *Poem) sift(all []pattern, f faces) (fewest, needed int) {
	reached := map[string][][]int{}
	ends := map[byte]map[string][]*Syllable{} // by letter and rhyme
	letters, listed := map[string]map[byte]bool{}, map[[2]int]bool{}
	for _, line := range p.Form {
		if reached[line.Metre] == nil {
			reached[line.Metre], letters[line.Metre] = p.reached(line.Metre, all, f), map[byte]bool{}
		}
		if letters[line.Metre][line.Rhyme] = true; ends[line.Rhyme] == nil {
			ends[line.Rhyme] = map[string][]*Syllable{}
		}
		for _, i := range reached[line.Metre][len(line.Metre)-1] {
			if s, key := &p.syllables[all[i].own], [2]int{int(line.Rhyme), all[i].own}; !listed[key] {
				ends[line.Rhyme][s.rhyme], listed[key] = append(ends[line.Rhyme][s.rhyme], s), true
			}
		}
	}
	kept := make([]bool, len(all))
	for _, line := range p.Form {
		places, found, open := reached[line.Metre], map[string]bool{}, make([]bool, f.count)
		for _, i := range places[len(places)-1] {
			breath.Take()
			if s := &p.syllables[all[i].own]; hasPartners(s, ends[line.Rhyme][s.rhyme], p.linesOf(line.Rhyme)-1) {
				kept[i], open[f.left[i]], found[s.rhyme] = true, true, true
			}
		}
		for _, fitting := range slices.Backward(places[:len(places)-1]) {
			next := make([]bool, f.count)
			for _, i := range fitting {
				if open[f.right[i]] {
					kept[i], next[f.left[i]] = true, true
				}
			}
			open = next
		}
		if needs := len(letters[line.Metre]); needed == 0 || len(found)*needed < fewest*needs {
			fewest, needed = len(found), needs
		}
	}
	p.patterns = nil
	for i, pattern := range all {
		if kept[i] {
			p.patterns = append(p.patterns, pattern)
		}
	}
	// The solver is quickest if the options that go together lie together.
	sort.SliceStable(p.patterns, func(a, b int) bool { return p.patterns[a].own < p.patterns[b].own })
	return fewest, needed
}

func hasPartners(s *Syllable, among []*Syllable, wanted int) bool {
	var words []string
	for _, other := range among {
		if len(words) < wanted && rhymes(s, other) && !slices.Contains(words, other.Word) {
			words = append(words, other.Word)
		}
	}
	return len(words) == wanted
}

func (p *Poem) linesOf(letter byte) (lines int) {
	for _, line := range p.Form {
		if line.Rhyme == letter {
			lines++
		}
	}
	return lines
}
