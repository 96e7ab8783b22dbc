package movingai

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"
)

const clean = "type octile\nheight 2\nwidth 4\nmap\n.G@T\nSW5O\n"

func TestAMapReadsTheSameHoweverItWasSaved(t *testing.T) {
	for name, file := range map[string]string{
		"clean":   clean,
		"windows": "\ufeff" + strings.ReplaceAll(clean, "\n", " \r\n"),
		"upper":   strings.ToUpper(clean),
		"lower":   strings.ToLower(clean),
		"blanks":  "\n" + strings.ReplaceAll(clean, "\n", "\n\n"),
		"titled":  "My map\nwidth\t4\nheight 2\nmap\n.G@T\nSW5O",
	} {
		if g, err := ReadMap([]byte(file)); err != nil || g.Width != 4 || !slices.Equal(g.Costs, []byte{1, 1, 0, 0, 1, 0, 5, 0}) {
			t.Errorf("%s: %v, %v", name, g, err)
		}
	}
}

func TestAMalformedMapNamesItsLine(t *testing.T) {
	for file, want := range map[string]string{
		"":                                   "line 1: the file ends without",
		"..@\n...":                           "line 1: the rows must come after",
		"height 2\nmap":                      "line 2: lines such as",
		"height two":                         `line 1: the height is "two"`,
		"height 9\nwidth 99999999999":        "line 2: the width is",
		clean + "....":                       "line 7: this is row 3, but the height is 2",
		strings.TrimSuffix(clean, "SW5O\n"):  "line 5: the file ends after 1 of 2 rows",
		strings.Replace(clean, "G@", "G", 1): "line 5: the row has 3 cells, but the width is 4",
		strings.Replace(clean, "5", "é", 1):  "line 6: character 3 is 'é'",
	} {
		if _, err := ReadMap([]byte(file)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", file, err, want)
		}
	}
}

func TestAScenarioReadsTheSameHoweverItWasSaved(t *testing.T) {
	want := fmt.Sprint(image.Pt(4, 2), image.Pt(0, 1), image.Pt(3, 0), 3.5)
	for _, file := range []string{
		"version 1\n0\ta.map\t4\t2\t0\t1\t3\t0\t3.5\n",
		"\ufeffVERSION 1.0\r\n\r\n0 my maps/a b.map 4 2 0 1 3 0 3.50\r\n",
		"bucket;map;w;h;x;y;x;y;cost\n0;a.map;4;2;0;1;3;0;3,5\n;;;\n",
		`"0","a.map","4","2","0","1","3","0","3.5"`,
	} {
		if got, err := ReadScenario([]byte(file)); err != nil || len(got) != 1 || fmt.Sprint(got[0].Size, got[0].From, got[0].To, got[0].Optimal) != want {
			t.Errorf("%q: %v, %v", file, got, err)
		}
	}
	for file, want := range map[string]string{
		"version 1": "no routes", "version 1\n0 a 4 2 0 1 3 0": "line 2: it has 8 fields", "0 a 4 2 0 x 3 0 1": `line 1: "x" is not a whole number`,
	} {
		if _, err := ReadScenario([]byte(file)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", file, err, want)
		}
	}
}

func FuzzMap(f *testing.F) {
	f.Add([]byte(clean))
	f.Fuzz(func(t *testing.T, data []byte) {
		if g, err := ReadMap(data); err == nil {
			if again, err := ReadMap(WriteMap(g)); err != nil || again.Width != g.Width || !slices.Equal(again.Costs, g.Costs) {
				t.Errorf("it does not read back: %v", err)
			}
		}
	})
}

func FuzzScenario(f *testing.F) {
	f.Add([]byte("version 1\n0\ta.map\t4\t2\t0\t1\t3\t0\t3.5\n"))
	f.Fuzz(func(t *testing.T, data []byte) {
		if routes, err := ReadScenario(data); err == nil && len(routes) == 0 {
			t.Error("neither routes nor an error")
		}
	})
}
