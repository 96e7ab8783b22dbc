package sonnet

import "strings"

// A Quote is a phrase of a line, words From up to To, in a sentence that it comes from.
type Quote struct {
	From, To              int
	Before, Phrase, After string
}

// quoteReach is how many words of a long sentence are quoted on either side.
const quoteReach = 24

// Quote finds the longest phrase around one of some words that stands in the text. The word must be one of the text's.
func (t *Text) Quote(words []string, at int) (q Quote) {
	matches := func(word, use, anchor int) bool {
		return word >= 0 && word < len(words) && use >= 0 && use < len(t.uses) && t.uses[use].word == words[word] && t.uses[use].sentence == t.uses[anchor].sentence
	}
	first := 0
	for i := range t.uses {
		if !matches(at, i, i) {
			continue
		}
		from, to := at, at+1
		for matches(from-1, i+from-1-at, i) {
			from--
		}
		for matches(to, i+to-at, i) {
			to++
		}
		if to-from > q.To-q.From {
			q.From, q.To, first = from, to, i+from-at
		}
	}
	last := first + q.To - q.From - 1
	start, end := first, last
	for start > max(first-quoteReach, 0) && !t.uses[start-1].endsSentence() {
		start--
	}
	for end < min(last+quoteReach, len(t.uses)-1) && !t.uses[end].endsSentence() {
		end++
	}
	q.Before, q.Phrase, q.After = t.prose[t.uses[start].from:t.uses[first].from], t.prose[t.uses[first].from:t.uses[last].to], t.prose[t.uses[last].to:t.uses[end].to]+"…"
	if start > 0 && !t.uses[start-1].endsSentence() {
		q.Before = "…" + q.Before
	}
	if t.uses[end].endsSentence() {
		q.After = strings.TrimSuffix(q.After, "…") + t.uses[end].mark
	}
	return q
}

// Quote is [Text.Quote] for the words of a line, of which only those count that follow each other without a gap.
func (p *Poem) Quote(words []Word, at int) Quote {
	first, end := at, at+1
	for first > 0 && words[first-1].X+words[first-1].Count == words[first].X {
		first--
	}
	for end < len(words) && words[end-1].X+words[end-1].Count == words[end].X {
		end++
	}
	var run []string
	for _, word := range words[first:end] {
		run = append(run, word.Word)
	}
	q := p.Text.Quote(run, at-first)
	q.From, q.To = q.From+first, q.To+first
	return q
}
