package stl

import (
	"encoding/binary"
	"math"
	"reflect"
	"strings"
	"testing"
)

const facetText = "solid a part\n facet normal 0 0 1\n  outer loop\n   vertex 0 0 0\n   vertex 1.5e0 0 0\n   vertex 0 2 0\n  endloop\n endfacet\nendsolid\n"

func binaryFile(title string, count uint32, x float32) []byte {
	data := binary.LittleEndian.AppendUint32([]byte((title + strings.Repeat(" ", 80))[:80]), count)
	data, _ = binary.Append(data, binary.LittleEndian, []float32{0, 0, 1, 0, 0, 0, x, 0, 0, 0, 2, 0})
	return append(data, 0, 0)
}

func TestEveryWayOfWritingAFacetReadsAlike(t *testing.T) {
	want, err := Read([]byte(facetText))
	if err != nil || want.Positions[1] != [3]float32{1.5, 0, 0} || want.Triangles() != 1 {
		t.Fatalf("%+v, %v", want, err)
	}
	for name, data := range map[string][]byte{
		"binary":                 binaryFile("", 1, 1.5),
		"binary that says solid": binaryFile("solid x", 1, 1.5),
		"binary without a count": binaryFile("", 0, 1.5),
		"binary with a tail":     append(binaryFile("", 1, 1.5), "\r\n"...),
		"capitals, on Windows":   []byte("\ufeff" + strings.ToUpper(strings.ReplaceAll(facetText, "\n", "\r\n\r\n"))),
		"no normal":              []byte(strings.Replace(facetText, "0 0 1", "nan nan nan", 1)),
		"UTF-16":                 []byte("\xff\xfe" + strings.Join(strings.Split(facetText, ""), "\x00") + "\x00"),
	} {
		if got, err := Read(data); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: %+v, %v", name, got, err)
		}
	}
}

func TestAFaultNamesItsLineOrTriangle(t *testing.T) {
	for data, want := range map[string]string{
		string(binaryFile("", 3, 1)):                      "cut short in triangle 2 of the 3",
		string(binaryFile("", 1, float32(math.Inf(1)))):   "triangle 1 has a corner that is not a finite number",
		strings.Replace(facetText, "0 2 0", "0 two 0", 1): `line 6: "two"`,
		strings.Replace(facetText, "vertex 0 2 0", "", 1): "line 7: a facet needs 3 vertices",
		strings.Split(facetText, "\n  endloop")[0]:        "line 6: the file is cut short",
		"": "no facets",
	} {
		if _, err := Read([]byte(data)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("wanted %q, got %v", want, err)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add([]byte(facetText))
	f.Add(binaryFile("solid", 1, 1))
	f.Fuzz(func(t *testing.T, data []byte) {
		if m, err := Read(data); err == nil && m.Check() != nil {
			t.Fatal(m.Check())
		}
	})
}
