package site

import (
	"strings"
	"testing"
)

func TestAChangeToAnyFileMovesAllThatAPageLoads(t *testing.T) {
	build := func(code string) Site {
		return Site{"index.html": []byte(`<link href="a.css"><script src="page.js">`), "a.css": nil, "page.js": nil, "collapselab.js": nil, program: []byte(code)}.released()
	}
	old, fresh := build("1"), build("2")
	for _, name := range []string{"a.css", "page.js", "collapselab.js", program} {
		if _, stays := fresh[old.Path(name)]; stays || fresh.Path(name) == "" {
			t.Errorf("%s was at %q, and is at %q", name, old.Path(name), fresh.Path(name))
		}
	}
	for entrance, names := range map[string][]string{"index.html": {"a.css", "page.js"}, "collapselab.js": {"collapselab.js"}} {
		for _, name := range names {
			if !strings.Contains(string(fresh[entrance]), fresh.Path(name)) {
				t.Errorf("%s does not lead to %s", fresh[entrance], fresh.Path(name))
			}
		}
	}
}
