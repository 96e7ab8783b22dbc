// Collapselab builds the Collapse Lab site, and serves it or writes it to a folder.
package main

import (
	"embed"
	"flag"
	"fmt"
	"net"
	"net/http"
	"os"
	"time"

	"github.com/collapselab/collapselab/web/site"
)

// sources travel inside the binary, because go install cannot build the WebAssembly.
//
//go:embed go.mod go.sum core wasm web/static
var sources embed.FS

func main() {
	addr := flag.String("addr", "localhost:8080", "the `address` to serve on")
	dist := flag.String("dist", "", "write the static site to this `folder`, and do not serve it")
	flag.Parse()
	if flag.NArg() > 0 {
		flag.Usage()
		os.Exit(2)
	}
	run := func() error { return serve(*addr) }
	if *dist != "" {
		run = func() error { return write(*dist) }
	}
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "collapselab:", err)
		os.Exit(1)
	}
}

func write(folder string) error {
	built, err := site.Build(sources)
	if err != nil {
		return err
	}
	return built.Write(folder)
}

func serve(addr string) error {
	listener, err := net.Listen("tcp", addr)
	if err != nil {
		return fmt.Errorf("%w; choose another address with -addr, such as -addr localhost:8081", err)
	}
	fmt.Println("Building the WebAssembly...")
	built, err := site.Build(sources)
	if err != nil {
		return err
	}
	server := http.Server{Handler: built.Handler(), ReadHeaderTimeout: 10 * time.Second}
	fmt.Println("Collapse Lab is at", address(addr, listener))
	return server.Serve(listener)
}

// address keeps the host as it was typed, and takes the port from the listener in case it was 0.
func address(typed string, listener net.Listener) string {
	host, _, _ := net.SplitHostPort(typed) // Listen has accepted it
	_, port, _ := net.SplitHostPort(listener.Addr().String())
	if host == "" {
		host = "localhost"
	}
	return "http://" + net.JoinHostPort(host, port) + "/"
}
