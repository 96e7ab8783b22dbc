package glb

import (
	"fmt"
	"strconv"
	"strings"
)

const levelMark = "_LOD"

// splitLevel reads a name like "chair_LOD2", by which game engines know the levels of a model. Any other name is level 0.
func splitLevel(name string) (model string, level int) {
	if i := strings.LastIndex(name, levelMark); i >= 0 {
		if level, err := strconv.Atoi(name[i+len(levelMark):]); err == nil {
			return name[:i], level
		}
	}
	return name, 0
}

// LevelName returns the name of one of a model's levels.
func LevelName(name string, level int) string {
	model, _ := splitLevel(name)
	return fmt.Sprint(model, levelMark, level)
}
