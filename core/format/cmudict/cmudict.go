// Package cmudict reads the CMU Pronouncing Dictionary, whose lines are like "able EY1 B AH0 L".
package cmudict

import (
	"bytes"
	"strings"

	"github.com/collapselab/collapselab/core/breath"
)

// A Sound is a word's phones, with a space between them. A vowel ends in its stress: 0 for none, 1 or 2.
type Sound string

// Fill gives the words in a map, which are in lower case, their first pronunciation if they have none yet.
func Fill(sounds map[string]Sound, dictionary []byte) {
	for line := range bytes.Lines(dictionary) {
		breath.Take()
		word, phones, _ := bytes.Cut(line, []byte(" "))
		if sound, wanted := sounds[string(word)]; wanted && sound == "" {
			phones, _, _ = bytes.Cut(phones, []byte("#"))
			sounds[string(word)] = Sound(bytes.TrimSpace(phones))
		}
	}
}

// Stresses returns whether each syllable has any.
func (s Sound) Stresses() (stressed []bool) {
	for _, c := range s {
		if c >= '0' && c <= '2' {
			stressed = append(stressed, c != '0')
		}
	}
	return stressed
}

var unstressed = strings.NewReplacer("0", "", "1", "", "2", "")

// Bare returns the phones without their stresses, each with a space before it.
func (s Sound) Bare() string { return " " + unstressed.Replace(string(s)) }

// Rhyme returns the bare phones from the last stressed vowel on, or nothing if there is none.
func (s Sound) Rhyme() string {
	last := strings.LastIndexAny(string(s), "12")
	if last < 0 {
		return ""
	}
	return s[strings.LastIndexByte(string(s[:last]), ' ')+1:].Bare()
}
