package sonnet_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/collapselab/collapselab/core/corpus"
	"github.com/collapselab/collapselab/core/format/cmudict"
	"github.com/collapselab/collapselab/core/model/sonnet"
	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/core/wfc"
)

var (
	wordPattern  = regexp.MustCompile(`[a-z]+('[a-z]+)*`)
	rhymePattern = regexp.MustCompile(`[A-Z]+[12][^12]*$`)
	notStress    = regexp.MustCompile(`\D`)
	stress       = regexp.MustCompile(`\d`)
)

func read(name string) string {
	data, _ := corpus.Read(name)
	return string(data)
}

// A critic checks a poem against the dictionary and the book, without the model.
type critic struct {
	phones map[string]string
	book   string
}

func newCritic(book, dictionary string) critic {
	c := critic{map[string]string{}, " " + strings.Join(wordPattern.FindAllString(strings.ToLower(book), -1), " ") + " "}
	for line := range strings.Lines(read(dictionary)) {
		word, phones, _ := strings.Cut(strings.TrimSpace(strings.Split(line, "#")[0]), " ")
		c.phones[word] = phones
	}
	return c
}

func (c critic) judge(lines []string, scheme string, metreOf func(letter byte) string) error {
	var ends []string
	for i, line := range lines {
		words, metre := wordPattern.FindAllString(strings.ToLower(line), -1), ""
		for j, word := range words {
			beats := strings.ReplaceAll(notStress.ReplaceAllString(c.phones[word], ""), "2", "1")
			if beats == "1" && !slices.Contains([]string{"the", "a", "of", "and", "to"}, word) {
				beats = "."
			} else if len(beats) == 1 {
				beats = "0"
			}
			if metre += beats; beats == "" || j > 0 && !strings.Contains(c.book, " "+words[j-1]+" "+word+" ") {
				return fmt.Errorf("%q is not from the book at %q", line, word)
			}
		}
		if !regexp.MustCompile("^" + metre + "$").MatchString(metreOf(scheme[i])) {
			return fmt.Errorf("%q scans as %s", line, metre)
		}
		ends = append(ends, words[len(words)-1])
	}
	rhyme := func(word string) string { return stress.ReplaceAllString(rhymePattern.FindString(c.phones[word]), "") }
	for i, a := range ends {
		for j, b := range ends {
			if alike := scheme[i] == scheme[j]; i != j && (alike != (rhyme(a) == rhyme(b)) || alike && strings.HasSuffix(a, b)) {
				return fmt.Errorf("lines %d and %d end in %q and %q", i+1, j+1, a, b)
			}
		}
	}
	if len(lines) != len(scheme) {
		return fmt.Errorf("there are %d lines", len(lines))
	}
	return nil
}

func pentameter(byte) string { return "0101010101" }

func TestEverySeedGivesAPoemOfItsOwn(t *testing.T) {
	critic := newCritic(read(corpus.Alice), corpus.AliceWords)
	for _, c := range []struct {
		form, scheme string
		seeds        uint64
		metre        func(byte) string
	}{
		{"sonnet", "ABABCDCDEFEFGG", 100, pentameter},
		{"couplets", "AABBCCDD", 5, pentameter},
		{"limerick", "AABBA", 20, func(letter byte) string { return map[byte]string{'A': "01001001", 'B': "01001"}[letter] }},
		{"/x /x /x a\r\n\r\n/X/X/X  A\r\n/x/x/ B", "AAB", 5, func(letter byte) string { return map[byte]string{'A': "101010", 'B': "10101"}[letter] }},
	} {
		s, poems, lines := scene.NewSonnet(), map[string]bool{}, map[string]bool{}
		s.Form = c.form
		board, problem, err := scene.Prepare(s, scene.Files{})
		if err != nil {
			t.Fatal(err)
		}
		for problem.Seed = 0; problem.Seed < c.seeds; problem.Seed++ {
			solver := wfc.New(problem)
			solver.Run()
			poem := board.Subject.(*sonnet.Poem).Lines(solver.Options)
			if err := critic.judge(poem, c.scheme, c.metre); err != nil {
				t.Fatalf("%s, seed %d: %v", c.form, problem.Seed, err)
			}
			for _, line := range poem {
				poems[strings.Join(poem, "\n")], lines[line] = true, true
			}
		}
		if len(poems) != int(c.seeds) || len(lines) < int(c.seeds)*len(c.scheme)/2 {
			t.Errorf("%s: %d seeds gave %d poems, with %d different lines", c.form, c.seeds, len(poems), len(lines))
		}
	}
}

func TestAnOwnTextIsPronouncedFromTheFullDictionary(t *testing.T) {
	const text = "“A zebra wanders through the frozen night,” said Zxqv.\r\nThe sailors whistle past a captain’s light; in 1865 the café closed."
	s := scene.NewSonnet()
	s.Text, s.Form = "mine.txt", "x/x/x/x/x/ A\nx/x/x/x/x/ A"
	result, err := s.Run(scene.Files{"mine.txt": []byte(text)})
	if err != nil {
		t.Fatal(err)
	}
	poem := result.(scene.SonnetResult)
	if err := newCritic(strings.ReplaceAll(text, "’", "'"), corpus.English).judge(poem.Lines, "AA", pentameter); err != nil || !slices.Equal(poem.Unknown, []string{"zxqv"}) {
		t.Errorf("%v, with the unknown words %q", err, poem.Unknown)
	}
	s.Form = "x/ A\nx/x B"
	if err := s.Check(scene.Files{"mine.txt": []byte("The cat. The garden.")}); err != nil {
		t.Errorf("two lines of two sentences: %v", err)
	}
	s.Form = "sonnet"
	for _, short := range []string{text, "", "…"} {
		if err := s.Check(scene.Files{"mine.txt": []byte(short)}); err == nil || !strings.Contains(err.Error(), "too short for this form") {
			t.Errorf("a sonnet of %q: %v", short, err)
		}
	}
}

func TestAPhraseIsQuotedInItsSentence(t *testing.T) {
	text := sonnet.ReadText("The cat sat. Then, 'as Mr. Dog knew,' the cat ran off! Off it ran.")
	if q := text.Quote([]string{"sat", "the", "cat", "ran", "it"}, 2); q != (sonnet.Quote{From: 1, To: 4, Before: "Then, 'as Mr. Dog knew,' ", Phrase: "the cat ran", After: " off!"}) {
		t.Errorf("got %+v", q)
	}
}

func FuzzFormAndText(f *testing.F) {
	f.Add("x/ A\nx/ a", "The cat, a hat; the mat's day-to-day. I'm 'so' é")
	f.Add("limerick", "hmm, w, aaa everything being")
	dictionary, _ := corpus.Read(corpus.AliceWords)
	f.Fuzz(func(t *testing.T, written, prose string) {
		form, err := sonnet.ParseForm(written)
		if err != nil {
			return
		}
		text := sonnet.ReadText(prose)
		cmudict.Fill(text.Sounds, dictionary)
		if m, err := sonnet.Model(form, text); err == nil && (len(m.Options) == 0 || len(form) != len(m.Table.Lengths)) {
			t.Errorf("%d options for %d lines", len(m.Options), len(form))
		}
	})
}
