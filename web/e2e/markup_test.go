package e2e

import (
	"fmt"
	"html"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/log"

	"github.com/collapselab/collapselab/core/scene"
	"github.com/collapselab/collapselab/web/tab"
)

func TestMarkupStaysTextInThePage(t *testing.T) {
	other := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) { t.Errorf("another origin was asked for %s", r.URL) }))
	defer other.Close()
	// The name of a file or a meta-tile has no room for an address.
	const short = `"'><img evil src=x>`
	long := fmt.Sprintf(`"'><img evil src=%s onerror=alert(1)>`, other.URL)
	staysText := func(p *tab.Tab, shown map[string]string) {
		p.Helper()
		for selector, text := range shown {
			p.WaitText(selector, text)
		}
		if made := tab.Eval[string](p, `document.querySelector('[evil]')?.outerHTML ?? ''`); made != "" {
			p.Errorf("markup became %s", made)
		}
		for address := range strings.SplitSeq(fetched(p), ",") {
			if !strings.HasPrefix(address, tab.URL) {
				p.Errorf("the page fetched %s", address)
			}
		}
	}

	rules := fmt.Sprintf(`<set><tiles><tile name="%s"/></tiles><neighbors><neighbor left="%[1]s" right="%[1]s"/></neighbors></set>`, html.EscapeString(short))
	p := tab.Open(t, tab.Link(t, `{"lab":"tiled","tileset":"a.xml","width":3,"height":3,"step":1,"cell":{"x":0,"y":0}}`, scene.Files{"a.xml": []byte(rules), short + ".png": drawing(t, 4)}))
	staysText(p, map[string]string{".dials": short, ".cell": short})

	p.Drop(filepath.Join(onDisk(t, scene.Files{short + ".png": drawing(t, 5)}), short+".png"))
	staysText(p, map[string]string{".about": short})
	p.Drop(filepath.Join(onDisk(t, scene.Files{short + ".xml": []byte("<")}), short+".xml"))
	staysText(p, map[string]string{"body": short + ".xml: "})

	p = tab.Open(t, tab.Link(t, fmt.Sprintf(`{"lab":"seating","guests":[%q,"b"],"rules":[{"kind":"together","guests":[%[1]q,"b"]}],"step":-1}`, long), nil))
	staysText(p, map[string]string{".wishes": long})

	p = tab.Open(t, tab.Link(t, fmt.Sprintf(`{"lab":"hierarchy","width":6,"height":6,"step":-1,"metas":[{"name":%q,"color":"#204080","children":[{"name":"tree","weight":1}]}]}`, short), nil))
	p.Click("[data-node=tree]")
	staysText(p, map[string]string{"[data-node]": short, ".picked-node": short})

	p = tab.Open(t, tab.Link(t, fmt.Sprintf(`{"lab":"tiled","width":4,"height":4,"step":-1,"lesson":{"title":%q,"text":%q,"task":{"kind":"finish","most":1,"question":%[1]q,"hint":%[1]q}}}`, long, long+"\n\n**"+long+"**"), nil))
	p.Click(".submit")
	staysText(p, map[string]string{".lesson h3": long, ".prose span": long, ".prose b": long, ".question": long, ".hint": long})

	// The browser logs what it blocks, and that would fail the test.
	tab.Call(p, log.Disable, cdp.Empty{})
	if got := tab.Eval[string](p, `new Promise((resolve) => {
		window.ran = () => resolve('it ran');
		document.addEventListener('securitypolicyviolation', (e) => resolve(e.disposition + ' ' + e.blockedURI));
		document.head.append(Object.assign(document.createElement('script'), { textContent: 'ran()' }));
	})`); got != "enforce inline" {
		t.Errorf("of an inline script: %s", got)
	}
}
