package movingai

import (
	"errors"
	"fmt"
	"image"
	"strconv"
	"strings"
)

// MaxRoutes is the most that a scenario may have.
const MaxRoutes = 20_000

// A Route is a line of a scenario.
type Route struct {
	Line int
	// Map and Size are those of the map which the route is for.
	Map            string
	Size, From, To image.Point
	// Optimal is the published cost: with 8 neighbours, diagonals of √2 and no corners cut.
	Optimal float64
}

// ReadScenario reads routes. Lines before the first that do not start with a digit are its head.
func ReadScenario(data []byte) (routes []Route, err error) {
	_, err = eachLine(data, func(number int, line string) error {
		if len(routes) == 0 && (line[0] < '0' || line[0] > '9') {
			return nil
		}
		if len(routes) == MaxRoutes {
			return fmt.Errorf("this is past the limit of %d routes", MaxRoutes)
		}
		route, err := readRoute(line)
		route.Line = number
		routes = append(routes, route)
		return err
	})
	if err == nil && len(routes) == 0 {
		err = errors.New("it has no routes")
	}
	return routes, err
}

func readRoute(line string) (Route, error) {
	separators := "\t ;|\""
	if strings.Count(line, ",") >= 8 { // otherwise a comma is a decimal one
		separators += ","
	}
	fields := strings.FieldsFunc(line, func(r rune) bool { return strings.ContainsRune(separators, r) })
	if len(fields) < 9 {
		return Route{}, fmt.Errorf("it has %d fields, not 9: bucket, map, width, height, start x and y, goal x and y, and length", len(fields))
	}
	name, fields := strings.Join(fields[1:len(fields)-7], " "), fields[len(fields)-7:] // a name may have spaces
	var whole [6]int
	for i := range whole {
		var err error
		if whole[i], err = strconv.Atoi(fields[i]); err != nil {
			return Route{}, fmt.Errorf("%.20q is not a whole number", fields[i])
		}
	}
	optimal, err := strconv.ParseFloat(strings.Replace(fields[6], ",", ".", 1), 64)
	if err != nil {
		return Route{}, fmt.Errorf("%.20q is not a length", fields[6])
	}
	return Route{0, name, image.Pt(whole[0], whole[1]), image.Pt(whole[2], whole[3]), image.Pt(whole[4], whole[5]), optimal}, nil
}
