package sonnet

import (
	"slices"
	"sort"
	"strings"
	"unicode"

	"github.com/collapselab/collapselab/core/breath"
	"github.com/collapselab/collapselab/core/format/cmudict"
)

// MaxWords is how many words of a text are used.
const MaxWords = 40_000

// A Text is prose, cut into words and sentences.
type Text struct {
	// Sounds has each word in lower case, with nothing if it cannot be pronounced.
	Sounds map[string]cmudict.Sound
	// Cut says that there were more than MaxWords.
	Cut bool

	prose    string
	uses     []use
	capitals map[string]int // by word: how much more often it has one than not, within a phrase
}

// A use is a word in its place.
type use struct {
	word     string
	from, to int
	// mark is the punctuation that follows, if any. A sentence ends in one of ".!?".
	mark     string
	sentence int
}

func (u use) endsSentence() bool { return strings.ContainsAny(u.mark, ".!?") }

// ReadText finds the words. They have yet to be given their sounds.
func ReadText(prose string) *Text {
	t := &Text{prose: prose, Sounds: map[string]cmudict.Sound{}, capitals: map[string]int{}}
	for from, to := nextWord(prose, 0); from < to; {
		breath.Take()
		if t.Cut = len(t.uses) == MaxWords; t.Cut {
			break
		}
		u := use{word: fold(prose[from:to]), from: from, to: to}
		if last := len(t.uses) - 1; last >= 0 {
			if u.sentence = t.uses[last].sentence; t.uses[last].endsSentence() {
				u.sentence++
			} else if t.uses[last].mark == "" {
				t.noteCapital(u)
			}
		}
		from, to = nextWord(prose, to)
		u.mark = markOf(u.word, prose[u.to:from], from == to)
		t.uses, t.Sounds[u.word] = append(t.uses, u), ""
	}
	return t
}

var plain = strings.NewReplacer("’", "'", "é", "e", "è", "e", "ê", "e", "ë", "e", "à", "a", "â", "a", "ï", "i", "ô", "o", "ö", "o", "ç", "c", "ñ", "n",
	"\u0300", "", "\u0301", "", "\u0302", "", "\u0303", "", "\u0308", "", "\u0327", "") // the same accents, where they follow their letter

// fold writes a word as the dictionary does.
func fold(word string) string { return plain.Replace(strings.ToLower(word)) }

func isLetter(r rune) bool { return unicode.In(r, unicode.L, unicode.M, unicode.Nd) }

// nextWord finds letters, with any apostrophes between them. At the end of the prose the word is empty.
func nextWord(prose string, start int) (from, to int) {
	skipped := strings.IndexFunc(prose[start:], func(r rune) bool { return unicode.In(r, unicode.L, unicode.Nd) }) // and no accent alone
	if skipped < 0 {
		return len(prose), len(prose)
	}
	for from, to = start+skipped, start+skipped; ; {
		to = len(prose) - len(strings.TrimLeftFunc(prose[to:], isLetter))
		after := strings.TrimPrefix(strings.TrimPrefix(prose[to:], "'"), "’")
		if len(strings.TrimLeftFunc(after, isLetter)) == len(after) {
			return from, to
		}
		to = len(prose) - len(after)
	}
}

var titles = []string{"mr", "mrs", "ms", "dr", "st"}

func markOf(word, gap string, last bool) string {
	switch i := strings.IndexAny(gap, ".!?"); {
	case i >= 0 && !slices.Contains(titles, word):
		return gap[i : i+1]
	case last || strings.Count(gap, "\n") > 1:
		return "."
	case strings.ContainsAny(gap, ",;:()—–…") || strings.Contains(gap, "--"):
		return ","
	default:
		return ""
	}
}

func (t *Text) noteCapital(u use) {
	switch spelt := t.prose[u.from:u.to]; {
	case spelt[0] == u.word[0]:
		t.capitals[u.word]--
	case spelt != strings.ToUpper(spelt): // which is only for emphasis
		t.capitals[u.word]++
	}
}

// spelling returns a word that has a sound, as it is written within a sentence.
func (t *Text) spelling(word string) string {
	if t.capitals[word] > 0 || word == "i" || strings.HasPrefix(word, "i'") {
		return capital(word)
	}
	return word
}

func capital(word string) string { return strings.ToUpper(word[:1]) + word[1:] }

// Words returns how many there are.
func (t *Text) Words() int { return len(t.uses) }

// Unknown returns the words without a sound, the commonest first. Numbers have none either, but are left out.
func (t *Text) Unknown() (words []string) {
	counts := map[string]int{}
	for _, u := range t.uses {
		if t.Sounds[u.word] == "" && strings.ContainsFunc(u.word, unicode.IsLetter) {
			if counts[u.word]++; counts[u.word] == 1 {
				words = append(words, u.word)
			}
		}
	}
	sort.SliceStable(words, func(a, b int) bool { return counts[words[a]] > counts[words[b]] })
	return words
}
