package textmap

import (
	"fmt"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

func describe(data string) string {
	m, err := Read([]byte(data))
	if err != nil {
		return err.Error()
	}
	var names []string
	for _, kind := range m.Cells {
		names = append(names, strings.ToLower(m.Kinds[kind].Name))
	}
	return fmt.Sprint(m.Width, m.Height, len(m.Kinds), names)
}

func TestAMapReadsTheSameHoweverItWasSaved(t *testing.T) {
	const clean, want = "sea,sea,coast\nsea,coast,land\n", "3 2 3 [sea sea coast sea coast land]"
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	for _, saved := range []string{
		clean, wide, "\ufeff" + clean,
		"sea,sea,coast\r\nsea,coast,land",
		"sea;sea;coast\rsea;coast;land\r",
		"sea\tsea\tcoast\t\nsea\tcoast\tland\t\n\t\t\t\n",
		"\n\"sea\", \"Sea\", \"coast\"\n,,\nSEA, coast, land\n\n",
		"sea   sea   coast\nsea   coast land\n",
		"S = sea\nC=coast #ffee00\nL = land\n\n  SSC\n  SCL  \n",
		"S S C\nS C L\nS = sea\nC = coast\nL = land\n",
		". = sea\n, = coast\n~ = land\n..,\n.,~\n",
		", = sea\n= = coast\n# = land\n,,=\n,=#\n",
	} {
		if got := describe(saved); got != want {
			t.Errorf("%q reads as %s", saved, got)
		}
	}
}

func TestFaultsNameTheirLine(t *testing.T) {
	for saved, fault := range map[string]string{
		"My island\nSSC\nSCL\n":         "line 1 has a width of 9, but the other rows have 3",
		"a,b,c\n\na,b\na,b,c\n":         "line 3 has a width of 2",
		"a,b,c\na,,c\na,b,c\n":          "line 2: tile 2 is empty",
		"a,b,c\n,b,c\na,b,c\n":          "line 2 has a width of 2",
		"SS\nSS\nS = sea #12345g\n":     `line 3: "#12345g" is not a colour`,
		"a,b,,c\na,b,,c\n":              "line 1: tile 3 is empty",
		"ab\n\xb0\xb1\n":                "line 2 has a character that cannot be read",
		"SSSS\n":                        "at least two rows",
		strings.Repeat("x", MaxBytes+1): "1 MB at most",
	} {
		if got := describe(saved); !strings.Contains(got, fault) {
			t.Errorf("%.30q: got %.200s, want %q", saved, got, fault)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add([]byte("S = Sea #2f6fb7\nSSC\nSCL\n"))
	f.Add([]byte("\"a\";b\nb;a\n"))
	f.Fuzz(func(t *testing.T, data []byte) {
		if m, err := Read(data); err == nil && len(m.Image().Pix) != 4*len(m.Cells) {
			t.Fatalf("%d cells do not fill %d × %d", len(m.Cells), m.Width, m.Height)
		}
	})
}
