//go:build !lazy

package corpus

import "embed"

//go:embed data
var data embed.FS

func init() { bundled = data }
