// Package xmltree reads XML into elements that know their line, so that a reader's errors can name it.
package xmltree

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/collapselab/collapselab/core/format/text"
)

// The limits of a file.
const (
	MaxBytes = 8 << 20
	MaxTags  = 150_000
)

// An Element has its name and its attributes' names in lower case.
type Element struct {
	Name     string
	Line     int
	Attrs    map[string]string
	Children []*Element
	Text     []byte
}

// Parse returns the root element.
func Parse(data []byte) (*Element, error) {
	if len(data) > MaxBytes || bytes.Count(data, []byte("<")) > MaxTags {
		return nil, fmt.Errorf("it is past the limit for XML of %d MB or %d tags", MaxBytes>>20, MaxTags)
	}
	decoder := xml.NewDecoder(strings.NewReader(text.Decode(data)))
	decoder.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	var open []*Element
	for {
		line, _ := decoder.InputPos()
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return nil, errors.New("this is not XML: it has no elements")
		} else if err != nil {
			return nil, err
		}
		switch token := token.(type) {
		case xml.StartElement:
			e := &Element{Name: strings.ToLower(token.Name.Local), Line: line, Attrs: map[string]string{}}
			for _, attr := range token.Attr {
				e.Attrs[strings.ToLower(attr.Name.Local)] = strings.TrimSpace(attr.Value)
			}
			if len(open) > 0 {
				parent := open[len(open)-1]
				parent.Children = append(parent.Children, e)
			}
			open = append(open, e)
		case xml.CharData:
			if len(open) > 0 {
				open[len(open)-1].Text = append(open[len(open)-1].Text, token...)
			}
		case xml.EndElement:
			if len(open) == 1 {
				return open[0], nil
			}
			open = open[:len(open)-1]
		}
	}
}

// Escape makes text safe for an attribute or an element.
func Escape(text string) string {
	var escaped strings.Builder
	_ = xml.EscapeText(&escaped, []byte(text)) // a builder takes all
	return escaped.String()
}

// Find returns the elements at the end of a path of names below e.
func (e *Element) Find(path ...string) []*Element {
	if len(path) == 0 {
		return []*Element{e}
	}
	var found []*Element
	for _, child := range e.Children {
		if child.Name == path[0] {
			found = append(found, child.Find(path[1:]...)...)
		}
	}
	return found
}

// Errorf returns an error that names the element's line.
func (e *Element) Errorf(format string, args ...any) error {
	return fmt.Errorf("line %d: %w", e.Line, fmt.Errorf(format, args...))
}

// Bool reads an attribute that is True or False in any letter case.
func (e *Element) Bool(name string, absent bool) (bool, error) {
	switch value := e.Attrs[strings.ToLower(name)]; strings.ToLower(value) {
	case "":
		return absent, nil
	case "true", "1":
		return true, nil
	case "false", "0":
		return false, nil
	default:
		return false, e.Errorf("%s=%q is neither True nor False", name, value)
	}
}
