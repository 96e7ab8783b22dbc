package narrate

import (
	"fmt"
	"math"
	"strconv"
	"unicode"
	"unicode/utf8"

	"github.com/collapselab/collapselab/core/model"
)

// Name writes an option's label. A tile's is quoted, since it may be any word.
func Name(b *model.Board, option int) string {
	if b.Overhang > 0 {
		return b.Options[option].Label
	}
	return "“" + b.Choice(option).Label + "”"
}

// Place writes a cell's coordinates.
func Place(b *model.Board, cell int) string {
	at := b.Place(cell)
	if t := b.Table; t != nil {
		return fmt.Sprintf("%s %d, %s %d", t.RowNoun, at.Y+1, t.CellNoun, at.X+1)
	}
	return fmt.Sprintf("(%d, %d)", at.X, at.Y)
}

// Count writes a number with its noun.
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return Number(n) + " " + noun
}

// Number writes a count with commas between the thousands.
func Number(n int) string {
	if n < 1000 {
		return strconv.Itoa(n)
	}
	return fmt.Sprintf("%s,%03d", Number(n/1000), n%1000)
}

// Percent writes a share without rounding a small chance to none, or a large one to certainty.
func Percent(share float64) string {
	switch {
	case share < 1e-20:
		return "0%"
	case share < 0.001:
		return "<0.1%"
	case share > 0.999 && share < 1-1e-12:
		return ">99.9%"
	case share < 0.0995 || share > 0.99 && share <= 0.999:
		return fmt.Sprintf("%.1f%%", 100*share)
	default:
		return fmt.Sprintf("%.0f%%", 100*share)
	}
}

// Fine writes a tiny share as a percentage with two digits.
func Fine(share float64) string {
	if share < 1e-7 {
		return "0%"
	}
	return strconv.FormatFloat(100*share, 'f', max(1-int(math.Floor(math.Log10(100*share))), 0), 64) + "%"
}

// Capital returns text with its first letter in upper case.
func Capital(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return text
	}
	return string(unicode.ToUpper(first)) + text[size:]
}
