package link

import (
	"bytes"
	"maps"
	"math/rand/v2"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func same(a, b Contents) bool {
	return bytes.Equal(a.Scene, b.Scene) && a.Solver == b.Solver && a.Stash == b.Stash && maps.EqualFunc(a.Files, b.Files, bytes.Equal)
}

func TestALinkCarriesAnything(t *testing.T) {
	noise := rapid.Custom(func(t *rapid.T) []byte {
		data := make([]byte, rapid.SampledFrom([]int{0, 1, 900, 70_000}).Draw(t, "length"))
		_, _ = rand.NewChaCha8([32]byte{rapid.Byte().Draw(t, "seed")}).Read(data)
		return data
	})
	rapid.Check(t, func(t *rapid.T) {
		c := Contents{
			Scene:  []byte(`{"lab":"tiled","tileset":"` + rapid.String().Draw(t, "name") + `"}`),
			Files:  rapid.MapOfN(rapid.String(), noise, 0, 3).Draw(t, "files"),
			Solver: rapid.IntRange(1, 99).Draw(t, "solver"), Stash: rapid.SampledFrom([]string{"", "0fa3"}).Draw(t, "stash"),
		}
		if got, err := Decode(Encode(c)); err != nil || !same(got, c) {
			t.Fatalf("got %q, %v", got.Scene, err)
		}
	})
}

var sample = Contents{Scene: []byte(`{"lab":"tiled","seed":7}`), Files: map[string][]byte{"a.png": {1, 2, 3}}, Solver: 1}

func TestDamageNeverGivesAnotherScene(t *testing.T) {
	fragment := Encode(sample)
	for i := range len(fragment) - 1 {
		if _, err := Decode(fragment[:i+1]); err == nil {
			t.Errorf("opens when cut to %d characters", i+1)
		}
		if got, err := Decode(fragment[:i] + "Q" + fragment[i+1:]); err == nil && !same(got, sample) {
			t.Errorf("opens as %q with character %d changed", got.Scene, i)
		}
	}
}

func TestALinkOpensAsPeoplePasteIt(t *testing.T) {
	fragment := Encode(sample)
	for _, pasted := range []string{"#" + fragment, " https://example.org/lab/#" + fragment + ").\n", fragment[:20] + "\r\n " + fragment[20:], fragment[:20] + "%20" + fragment[20:]} {
		if got, err := Decode(pasted); err != nil || !same(got, sample) {
			t.Errorf("%q: %v", pasted, err)
		}
	}
}

func TestRefusals(t *testing.T) {
	for fragment, fault := range map[string]string{
		"hello":          "not a Collapse Lab link",
		"v2.abc.s1":      "format 2",
		"v1.eLsmGMWT.s1": "damaged",
		Encode(Contents{Scene: make([]byte, MaxUnpacked)}): "limit of 20 MB",
	} {
		if _, err := Decode(fragment); err == nil || !strings.Contains(err.Error(), fault) {
			t.Errorf("%.20s: got %v, want %q", fragment, err, fault)
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(Encode(sample))
	f.Fuzz(func(t *testing.T, fragment string) {
		if c, err := Decode(fragment); err == nil {
			if again, err := Decode(Encode(c)); err != nil || !bytes.Equal(again.Scene, c.Scene) {
				t.Fatalf("what it read does not survive another link: %v", err)
			}
		}
	})
}

// The checksum keeps FuzzDecode from getting this far.
func FuzzCutFiles(f *testing.F) {
	f.Add([]byte("\x01a\x03xyz"))
	f.Fuzz(func(t *testing.T, data []byte) {
		files, _ := cutFiles(data)
		size := 0
		for name, content := range files {
			size += len(name) + len(content)
		}
		if size > len(data) {
			t.Fatalf("%d bytes gave %d", len(data), size)
		}
	})
}
