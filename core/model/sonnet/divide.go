package sonnet

import (
	"slices"
	"strings"
)

// divide cuts a spelling into some parts, between its vowels. That is only for show, and now and then not where a dictionary would.
func divide(word string, parts int) (pieces []string) {
	lower := strings.ToLower(word)
	vowel := func(i int) bool { return strings.IndexByte("aeiou", lower[i]) >= 0 || lower[i] == 'y' && i > 0 }
	var nuclei []int
	for i := range len(word) {
		if vowel(i) && (i == 0 || !vowel(i-1)) {
			nuclei = append(nuclei, i)
		}
	}
	for i := len(nuclei) - 1; i > 0 && len(nuclei) > parts; i-- { // a silent e
		if lower[nuclei[i]] == 'e' {
			nuclei = slices.Delete(nuclei, i, i+1)
		}
	}
	for i := len(word) - 1; i > 0 && len(nuclei) < parts; i-- { // two vowels that are both heard
		if vowel(i) && vowel(i-1) {
			nuclei = append(nuclei, i)
		}
	}
	slices.Sort(nuclei)
	start := 0
	for part := 1; part < parts; part++ {
		cut := len(word) * part / parts
		if len(nuclei) >= parts {
			cut = cutBefore(lower, nuclei[part], vowel)
		}
		cut = max(cut, start)
		pieces, start = append(pieces, word[start:cut]), cut
	}
	return append(pieces, word[start:])
}

// cutBefore gives a vowel the consonant before it, or two that go together.
func cutBefore(word string, nucleus int, vowel func(int) bool) int {
	switch {
	case vowel(nucleus - 1), word[nucleus:] == "ing" && !strings.HasSuffix(word, "thing") && (nucleus < 2 || word[nucleus-1] != word[nucleus-2]):
		return nucleus
	case nucleus > 2 && slices.Contains(strings.Fields("th sh ch ph wh bl dl gl kl pl tl br dr gr pr tr"), word[nucleus-2:nucleus]):
		return nucleus - 2
	default:
		return nucleus - 1
	}
}
