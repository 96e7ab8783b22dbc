package site

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"net/http"
	"path"
	"strings"
	"time"
)

// types are fixed here, because the system's table is wrong for scripts on some Windows machines.
var types = map[string]string{
	".css":  "text/css; charset=utf-8",
	".html": "text/html; charset=utf-8",
	".js":   "text/javascript; charset=utf-8",
	".json": "application/json",
	".svg":  "image/svg+xml",
	".wasm": "application/wasm",
}

// Handler serves the site compressed. Browsers keep the files of a release, and ask again about the others.
func (s Site) Handler() http.Handler {
	compressed, tags := Site{}, map[string]string{}
	for name, content := range s {
		var out bytes.Buffer
		w, _ := gzip.NewWriterLevel(&out, gzip.BestCompression) // fails only for an unknown level
		_, _ = w.Write(content)                                 // a buffer takes anything
		_ = w.Close()
		compressed[name], tags[name] = out.Bytes(), fmt.Sprintf(`W/"%x"`, sha256.Sum256(content))
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		name := cmp.Or(strings.TrimPrefix(r.URL.Path, "/"), "index.html")
		content, found := s[name]
		if !found {
			http.NotFound(w, r)
			return
		}
		if strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
			content = compressed[name]
			w.Header().Set("Content-Encoding", "gzip")
		}
		w.Header().Set("Vary", "Accept-Encoding")
		w.Header().Set("Content-Type", cmp.Or(types[path.Ext(name)], "text/plain; charset=utf-8"))
		if w.Header().Set("Cache-Control", "no-cache"); strings.HasPrefix(name, releasePrefix) {
			w.Header().Set("Cache-Control", "max-age=31536000, immutable")
		}
		w.Header().Set("ETag", tags[name])
		w.Header().Set("X-Content-Type-Options", "nosniff")
		http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(content))
	})
}
