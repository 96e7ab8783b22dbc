package scene

import (
	"bytes"
	"encoding/binary"
	"encoding/csv"
	"encoding/json"
	"encoding/xml"
	"errors"
	"io"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/collapselab/collapselab/core/corpus"
	"github.com/collapselab/collapselab/core/format/picture"
	"github.com/collapselab/collapselab/core/format/xmltree"
	"github.com/collapselab/collapselab/core/model/hierarchy"
	"github.com/collapselab/collapselab/core/square"
)

// markup would break out of an attribute, an element or a CDATA section.
const markup = `"'>]]><evil evil="1">&lt;<!--`

// textsOf returns the text and the attributes' values of XML, in which no markup may have come alive.
func textsOf(t *testing.T, data []byte) (texts []string) {
	t.Helper()
	for decoder := xml.NewDecoder(bytes.NewReader(data)); ; {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return texts
		} else if err != nil {
			t.Fatalf("%v in %s", err, data)
		}
		switch token := token.(type) {
		case xml.StartElement:
			for _, attr := range append(token.Attr, xml.Attr{Name: token.Name}) {
				if texts = append(texts, attr.Value); attr.Name.Local == "evil" {
					t.Errorf("markup came alive in %s", data)
				}
			}
		case xml.CharData:
			texts = append(texts, string(token))
		}
	}
}

func exported(t *testing.T, s Scene, files Files, format string) []byte {
	t.Helper()
	data, err := s.Export(files, format, ExportOptions{})
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func rowsOf(t *testing.T, data []byte) [][]string {
	t.Helper()
	rows, err := csv.NewReader(bytes.NewReader(bytes.TrimPrefix(data, []byte("\ufeff")))).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	return rows
}

// oneTile returns a scene whose tileset has one tile, in a subset with markup for a name.
func oneTile(file, tile string) (*Tiled, Files) {
	s := NewTiled()
	s.Tileset, s.Width, s.Height = file, 2, 2
	look, _ := picture.PNG(square.New(2))
	rules := strings.NewReplacer("TILE", xmltree.Escape(tile), "SUBSET", xmltree.Escape(markup)).Replace(`<set><tiles><tile name="TILE"/></tiles>
		<neighbors><neighbor left="TILE" right="TILE"/></neighbors><subsets><subset name="SUBSET"><tile name="TILE"/></subset></subsets></set>`)
	return s, Files{file: []byte(rules), path.Clean(tile + ".png"): look}
}

func TestMarkupStaysTextInAMapAndATileset(t *testing.T) {
	s, files := oneTile("a.xml", markup)
	texts := textsOf(t, exportZip(t, s, files, "tmx", ExportOptions{})["map.tmx"])
	rules := slices.IndexFunc(texts, func(text string) bool { return strings.HasPrefix(text, "<set") })
	if !slices.Contains(texts, markup) || rules < 0 || !slices.Contains(textsOf(t, []byte(texts[rules])), markup) {
		t.Errorf("the map has %q", texts)
	}
	const fileName = "a&lt;'b" // a tile's name is also a file's, which leaves it little markup
	s, files = oneTile("a.xml", fileName)
	if texts := textsOf(t, exportZip(t, s, files, "tileset", ExportOptions{})["a.xml"]); !slices.Contains(texts, fileName) || !slices.Contains(texts, markup) {
		t.Errorf("the tileset has %q", texts)
	}
}

func TestMarkupStaysTextInASeatingPlan(t *testing.T) {
	s := NewSeating()
	s.Guests = []string{"<evil/>", `"&lt;`, "<!--", "]]>", "a\x00b"}
	texts := textsOf(t, exported(t, s, Files{}, "svg"))
	for _, guest := range s.Guests[:4] {
		if !slices.Contains(texts, guest) {
			t.Errorf("%s is not among %q", guest, texts)
		}
	}
}

func TestMarkupInAPoemsTextIsLeftOut(t *testing.T) {
	alice, err := corpus.Read(corpus.Alice)
	if err != nil {
		t.Fatal(err)
	}
	s, files := NewSonnet(), Files{markup: bytes.ReplaceAll(alice[:20_000], []byte(" "), []byte(" <&> "))}
	s.Text, s.Form = markup, "x/ x/ A"
	textsOf(t, exported(t, s, files, "svg"))
	if poem := exported(t, s, files, "txt"); bytes.ContainsAny(poem, "<&>") {
		t.Errorf("the poem is %s", poem)
	}
}

func TestAFileNameStaysTextInAModel(t *testing.T) {
	s := NewMesh()
	s.Mesh = markup + "\nevil.obj"
	files := Files{s.Mesh: []byte("v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3")}
	var doc struct{ Nodes []struct{ Name string } }
	data := exported(t, s, files, "glb")
	if err := json.Unmarshal(data[20:][:binary.LittleEndian.Uint32(data[12:])], &doc); err != nil || doc.Nodes[0].Name != markup+"\nevil_LOD0" {
		t.Errorf("the nodes are %q, %v", doc.Nodes, err)
	}
	if data := exported(t, s, files, "obj"); bytes.Contains(data, []byte("evil")) {
		t.Errorf("the OBJ is %s", data)
	}
}

func TestNoNameLeadsOutOfAZip(t *testing.T) {
	for _, file := range []string{"../../a.xml", `..\..\a.xml`, "/a.xml", "...xml", "C:a.xml", markup + "\n.xml"} {
		s, files := oneTile(file, "a")
		for name := range maps.Keys(exportZip(t, s, files, "tileset", ExportOptions{})) {
			if !fs.ValidPath(name) || strings.ContainsAny(name, ":<>\"\n") {
				t.Errorf("%q became the entry %q", file, name)
			}
		}
	}
	for _, tile := range []string{"../a", `..\a`, "C:a", markup} {
		s, files := oneTile("a.xml", tile)
		if _, err := s.Export(files, "tileset", ExportOptions{}); err == nil || !strings.Contains(err.Error(), "tile's name") {
			t.Errorf("%q: %v", tile, err)
		}
	}
}

func TestACellIsNeverAFormula(t *testing.T) {
	for name, want := range map[string]string{
		"=1+1": "'=1+1", "+1+1": "'+1+1", "-1+1": "'-1+1", "@SUM(1)": "'@SUM(1)", "\ta": "'\ta", "\ra": "'\ra", "a; =1": "a; '=1", "-": "'-", "-Inf": "'-Inf",
		"a;=1": "a;'=1", "a\t=1": "a\t'=1", "a\n=1": "a\n'=1", `a;"=1`: `a;"'=1`,
		"-5": "-5", "-0.25": "-0.25", "Ann-Marie": "Ann-Marie", "a,=1": "a,=1", markup: markup,
	} {
		s := NewSeating()
		s.Guests = []string{name}
		if got := rowsOf(t, exported(t, s, Files{}, "csv"))[1][2]; got != want {
			t.Errorf("the guest %q became %q", name, got)
		}
	}
	tiles, files := oneTile("a.xml", "=1+1")
	world := NewHierarchy()
	world.Tileset, world.Width, world.Height = "a.xml", 2, 2
	world.Metas = hierarchy.Hierarchy{{Name: "@root", Color: "#000000", Children: []hierarchy.Child{{Name: "=1+1", Weight: 1}}}}
	for want, s := range map[string]Scene{"'=1+1 0": tiles, "'@root/=1+1 0": world} {
		for _, data := range [][]byte{exported(t, s, files, "csv"), exportZip(t, s, files, "csv", ExportOptions{Seeds: 1})["seed 1.csv"]} {
			if got := rowsOf(t, data)[0][0]; got != want {
				t.Errorf("got %q, want %q", got, want)
			}
		}
	}
}

func TestANegativeSeedStaysANumber(t *testing.T) {
	s := NewExperiment()
	s.Scene.Setup().Seed, s.Sizes, s.Seeds = -7, []int{4}, 1
	if row := rowsOf(t, exported(t, s, Files{}, "csv"))[1]; row[3] != "-7" {
		t.Errorf("the row is %q", row)
	}
}
