package obj

import (
	"math"
	"reflect"
	"strings"
	"testing"

	"github.com/collapselab/collapselab/core/mesh"
	"github.com/collapselab/collapselab/core/mesh/models"
)

const square = "v 0 0 0\nv 1.5 0 0\nv 1.5 1 0\nv 0 1 0\nvt 0 0\nvt 1 1\nvn 0 0 1\nf 1/1/1 2/1/1 3/2/1 4/2/1\n"

func TestAFileAsExportersWriteItReadsLikeACleanOne(t *testing.T) {
	want, err := Read([]byte(square))
	if err != nil || want.Triangles() != 2 || want.UVs[0] != [2]float32{0, 1} || want.Normals[3] != [3]float32{0, 0, 1} {
		t.Fatalf("%+v, %v", want, err)
	}
	for name, text := range map[string]string{
		"Windows":           "\ufeff" + strings.ReplaceAll(square, "\n", "\r\n"),
		"capitals and tabs": strings.ToUpper(strings.ReplaceAll(square, " ", " \t")),
		"decimal commas":    strings.ReplaceAll(square, ".", ","),
		"other statements":  "A title\nmtllib a b.mtl\no x\n\n" + strings.Replace(square, "f ", "g y\nusemtl z\ns off\nl 1 2\nf ", 1),
		"comments":          strings.ReplaceAll(square, "\n", " # f 1\n"),
		"colours":           strings.Replace(square, "v 0 0 0", "v 0 0 0 1 0.5 1", 1),
		"continued lines":   strings.Replace(square, " 3/2/1", " \\\n3/2/1", 1),
		"counting back":     strings.Replace(square, "1/1/1 2/1/1", "-4/-2/-1 -3/-2/-1", 1),
		"no last line end":  strings.TrimSpace(square),
	} {
		if got, err := Read([]byte(text)); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: %+v, %v", name, got, err)
		}
	}
}

func TestAConcaveFaceKeepsItsShape(t *testing.T) {
	m, err := Read([]byte("v 0 0 0\nv 3 0 0\nv 3 3 0\nv 2 3 0\nv 2 1 0\nv 1 1 0\nv 1 3 0\nv 0 3 0\nf 1 2 3 4 5 6 7 8"))
	area := 0.0
	for f := 0; err == nil && f < m.Triangles(); f++ {
		area += math.Abs(mesh.Normal(m.Corners(f)).Z) / 2
	}
	if area != 7 {
		t.Errorf("the area is %v: %v", area, err)
	}
}

func TestAFaultNamesItsLine(t *testing.T) {
	for text, want := range map[string]string{
		square + "f 1 2 9":       "line 9: the face uses vertex 9, and there are 4",
		square + "f 0 1 2":       "line 9: the face uses vertex 0",
		square + "f 1/3 2/1 3/1": "line 9: the face uses UV 3",
		square + "f 1 2":         "line 9: a face needs",
		square + "f 1 2 x":       `line 9: "x" is not a corner`,
		"\nv 1 2":                "line 2: expected 3 numbers",
		"v 1 2 nan":              `line 1: "nan" is not a finite number`,
		"v 1 2 1e99":             `line 1: "1e99" is not a finite number`,
		"v 1 2 3":                "no faces",
	} {
		if _, err := Read([]byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("wanted %q, got %v", want, err)
		}
	}
}

func TestWhatIsWrittenReadsBack(t *testing.T) {
	m := models.Knot(8, 4)
	m.Normals = m.Positions
	data := Write(m)
	back, err := Read(data)
	if err != nil || strings.Count(string(data), "\nv ") != 32 {
		t.Fatal(err, string(data))
	}
	for i, v := range m.Indices {
		if w := back.Indices[i]; back.Positions[w] != m.Positions[v] || back.UVs[w] != m.UVs[v] || back.Normals[w] != m.Normals[v] {
			t.Fatalf("corner %d differs", i)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add([]byte(square))
	f.Fuzz(func(t *testing.T, data []byte) {
		if m, err := Read(data); err == nil && m.Check() != nil {
			t.Fatal(m.Check())
		}
	})
}
