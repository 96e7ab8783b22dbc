package sonnet

import (
	"fmt"
	"strings"

	"github.com/collapselab/collapselab/core/format/text"
)

// The limits of a form.
const (
	MaxLines     = 40
	MaxSyllables = 20
)

// A Form is the lines of a poem.
type Form []Line

// A Line has x for each weak beat of its metre, and / for each strong one. Lines with the same letter rhyme, and no others do.
type Line struct {
	Metre string
	Rhyme byte
	// Closes says that it ends a stanza.
	Closes bool
}

// FormNames lists the built-in forms.
var FormNames = []string{"sonnet", "couplets", "limerick"}

// Written returns a built-in form as text, and any other text as it is.
func Written(form string) string {
	const pentameter, long, short = "x/ x/ x/ x/ x/", "x/ xx/ xx/", "x/ xx/"
	lines := func(metre, scheme string) (written string) {
		for _, letter := range scheme {
			if letter != ' ' {
				written += metre + "  " + string(letter)
			}
			written += "\n"
		}
		return written
	}
	switch form {
	case "sonnet":
		return lines(pentameter, "ABAB CDCD EFEF GG")
	case "couplets":
		return lines(pentameter, "AA BB CC DD")
	case "limerick":
		return lines(long, "AA") + lines(short, "BB") + lines(long, "A")
	default:
		return form
	}
}

// ParseForm reads the name of a built-in form, or one line of text for each of a poem: its metre and its letter. A blank line ends a stanza.
func ParseForm(form string) (f Form, err error) {
	if !strings.ContainsAny(strings.TrimSpace(Written(form)), "/\n") {
		return nil, fmt.Errorf(`form: %.40q is unknown; use one of %q, or lines like "x/ x/ x/ A"`, form, FormNames)
	}
	number := 0
	for line := range strings.Lines(strings.TrimRight(text.Decode([]byte(Written(form))), "\n") + "\n\n") {
		number++
		marks := strings.Join(strings.Fields(line), "")
		if marks == "" {
			if len(f) > 0 {
				f[len(f)-1].Closes = true
			}
			continue
		}
		metre, letter := strings.ToLower(marks[:len(marks)-1]), marks[len(marks)-1]&^0x20
		switch {
		case strings.Trim(metre, "x/") != "" || !strings.Contains(metre, "/") || letter < 'A' || letter > 'Z':
			return nil, fmt.Errorf(`form: line %d: write x for a weak beat, / for a strong one, and then a letter for the rhyme, as in "x/ x/ x/ A"`, number)
		case len(metre) > MaxSyllables || len(f) == MaxLines:
			return nil, fmt.Errorf("form: line %d is past the limit of %d lines with %d syllables each", number, MaxLines, MaxSyllables)
		}
		f = append(f, Line{Metre: metre, Rhyme: letter})
	}
	return f, nil
}
