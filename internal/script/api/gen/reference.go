package main

import (
	"fmt"
	"go/ast"
	"go/types"
	"regexp"
	"slices"
	"strings"

	"acdream/internal/script/api"
)

const preface = `# Commands, views and events

<!-- Made from messages/play by go generate ./internal/script/api; do not edit. -->

These are the names in JSON and Lua; [Scripts](scripts.md) says how to use them. In Go they are the types of ` + "`messages/play`" + `.
A field that is left out of a command is zero, false or empty. Times are seconds since 1970, and durations are seconds.
`

func (s *source) reference() []byte {
	text := []byte(preface)
	for _, section := range [][2]string{{"Commands", "command"}, {"Events", "event"}} {
		text = fmt.Appendf(text, "\n## %s\n\n| Name | Fields | |\n|---|---|---|\n", section[0])
		for _, t := range s.types {
			if s.roles[t.Name.Name] == section[1] {
				text = s.appendRow(text, "`"+api.Name(t.Name.Name)+"`", t)
			}
		}
	}
	text = append(text, "\n## Views\n\n`objects` is a list of Object, and `player` is one. The rest are:\n"...)
	for _, t := range s.types {
		if t.Name.Name == "Views" {
			text = fmt.Appendf(text, "%s.\n", strings.ReplaceAll(strings.TrimPrefix(s.fields(t), "`objects` Objects<br>"), "<br>", ", "))
		}
	}
	text = append(text, "\n## Records\n\n| Name | Fields | |\n|---|---|---|\n"...)
	for _, t := range s.types {
		_, isRecord := t.Type.(*ast.StructType)
		if name := t.Name.Name; isRecord && s.roles[name] == "" && t.Name.IsExported() && name != "Views" && name != "Objects" {
			text = s.appendRow(text, name, t)
		}
	}
	return text
}

func (s *source) appendRow(text []byte, name string, t declared) []byte {
	about := strings.TrimPrefix(strings.TrimPrefix(oneLine(t.doc), "A "), "An ")
	return fmt.Appendf(text, "| %s | %s | %s |\n", name, s.fields(t), strings.TrimPrefix(about, t.Name.Name+" "))
}

func (s *source) fields(t declared) string {
	record, ok := t.Type.(*ast.StructType)
	if !ok {
		return ""
	}
	var rows []string
	for _, f := range record.Fields.List {
		var names []string
		for _, name := range f.Names {
			if name.IsExported() {
				names = append(names, "`"+api.Name(name.Name)+"`")
			}
		}
		row := strings.Join(names, ", ") + " " + s.typeName(f.Type)
		if f.Names == nil {
			row = "those of" + row
		} else if names == nil {
			continue
		}
		if about := oneLine(f.Doc.Text() + f.Comment.Text()); about != "" {
			row += ": " + about
		}
		rows = append(rows, row)
	}
	return strings.Join(rows, "<br>")
}

func (s *source) typeName(e ast.Expr) string {
	switch e := e.(type) {
	case *ast.StarExpr:
		return s.typeName(e.X)
	case *ast.ArrayType:
		return "list of " + s.typeName(e.Elt)
	}
	name := types.ExprString(e)
	i := slices.IndexFunc(s.types, func(t declared) bool { return t.Name.Name == name })
	switch {
	case s.values[name] != nil:
		return "(" + strings.Join(s.values[name], ", ") + ")"
	case name == "string":
		return "text"
	case name == "bool":
		return "flag"
	case name == "time.Time":
		return "time"
	case i < 0:
		return "number"
	}
	if _, isRecord := s.types[i].Type.(*ast.StructType); isRecord {
		return name
	}
	return s.typeName(s.types[i].Type)
}

// oneLine also takes the brackets off go doc's links.
func oneLine(comment string) string {
	return regexp.MustCompile(`\[(\w+)\]`).ReplaceAllString(strings.Join(strings.Fields(comment), " "), "$1")
}
