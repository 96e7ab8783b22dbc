package guests

import (
	"slices"
	"strings"
	"testing"
)

func TestListsAsPeopleSaveThem(t *testing.T) {
	want := []string{"Zoë Ñ", "李 明", "ليلى ع"}
	for name, list := range map[string]string{
		"typed":              "Zoë Ñ\n\n  李  明 \nليلى ع",
		"as a list":          "1. Zoë Ñ\n2) 李 明\n- ليلى ع",
		"on one line":        "Zoë Ñ, 李 明, ليلى ع",
		"from Windows":       "\ufeffZoë Ñ\r\n李 明\r\nليلى ع\r\n",
		"two columns":        "Zoë\tÑ\tfish\n李\t明\t\nليلى\tع\tfish\n",
		"numbered":           "1;Zoë Ñ;fish\n2;李 明;meat\n3;ليلى ع;\n;;\n",
		"with a title":       "Our wedding\n\nE-mail,FIRST NAME,Last_name\nz@x,Zoë,Ñ\nl@x,李,明\n,ليلى,ع\n",
		"with its separator": "sep=;\nTable;Seat;Guest\n1;1;\"Zoë Ñ\"\n1;2;李 明\n1;3;ليلى ع\n",
	} {
		if l, err := Read([]byte(list)); err != nil || !slices.Equal(l.Names(), want) {
			t.Errorf("%s: got %+v, %v", name, l, err)
		}
	}
	if l, _ := Read([]byte("\"Big\" Al\nBo, Jr.\nCy")); !slices.Equal(l.Names(), []string{`"Big" Al`, "Bo, Jr.", "Cy"}) {
		t.Errorf("quotes and a comma in names: %q", l.Names())
	}
	if l, _ := Read([]byte("```csv\nName,Side\nAl\tAmes,bride\nBo\x00,groom\nCy,groom\n```")); !slices.Equal(l.Names(), []string{"Al Ames", "Bo", "Cy"}) {
		t.Errorf("a fence, a stray tab and a NUL: %q", l.Names())
	}
	for list, want := range map[string]string{"Zo\xeb": "UTF-8", "\r\n": "one guest a line"} {
		if _, err := Read([]byte(list)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v", list, err)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add([]byte("Name;x\n\"a\nb\";1\nc"))
	f.Fuzz(func(t *testing.T, data []byte) {
		if l, err := Read(data); err == nil && slices.ContainsFunc(l.Names(), func(name string) bool { return name == "" || strings.Contains(name, "\n") }) {
			t.Errorf("got %q", l.Names())
		}
	})
}
