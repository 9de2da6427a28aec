// Two queries derived from one base should differ, but the value receiver copies only the header and both filter on the last condition.

package main

import (
	"fmt"
	"strconv"
	"strings"
)

type query struct {
	table      string
	conditions []string
	limit      int
}

func (q query) where(condition string) query {
	q.conditions = append(q.conditions, condition) // want: StaleAppend
	return q
}

func (q *query) text() string {
	s := "from " + q.table + " where " + strings.Join(q.conditions, " and ")
	if q.limit > 0 {
		s += " limit " + strconv.Itoa(q.limit)
	}
	return s
}

func report(role string, regions []string) []string {
	var statements []string
	base := query{table: "orders"}
	base = base.where("live")
	base = base.where("year=2020")
	switch role {
	case "admin":
		base.limit = 1000
	case "agent":
		base = base.where("owner=me")
	default:
		return nil
	}
	for _, region := range regions {
		if region == "" {
			continue
		}
		statements = append(statements, "use "+region)
	}
	paid := base.where("paid")
	overdue := base.where("overdue") // want: StaleAppend
	return append(statements, paid.text(), overdue.text())
}

func main() {
	for _, role := range []string{"admin", "guest", "agent"} {
		for _, statement := range report(role, []string{"eu", ""}) {
			fmt.Println(role, statement)
		}
	}
}
