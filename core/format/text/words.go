package text

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// AppendWords adds those of a line, without making a list for each of millions.
func AppendWords(words []string, line string) []string {
	start := 0
	for i := range len(line) + 1 {
		if i == len(line) || line[i] <= ' ' {
			if i > start {
				words = append(words, line[start:i])
			}
			start = i + 1
		}
	}
	return words
}

// Numbers reads the first three words, of which some may be missing. A decimal comma counts as a point.
func Numbers(words []string, least int) (numbers [3]float32, err error) {
	if len(words) < least {
		return numbers, fmt.Errorf("expected %d numbers with spaces between them, and found %d", least, len(words))
	}
	for i, word := range words[:min(len(words), 3)] {
		x, err := strconv.ParseFloat(strings.Replace(strings.TrimSuffix(word, ","), ",", ".", 1), 32)
		if err != nil || math.IsNaN(x-x) {
			return [3]float32{}, fmt.Errorf("%.40q is not a finite number", word)
		}
		numbers[i] = float32(x)
	}
	return numbers, nil
}
