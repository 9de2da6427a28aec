// A savepoint is a length, not a view, so writing after a rollback overwrites nothing that is still wanted.

package main

import "fmt"

type transaction struct {
	writes     []string
	savepoints []int
	committed  [][]string
	errors     []string
}

func (t *transaction) run(statement string) bool {
	switch statement {
	case "save":
		t.savepoints = append(t.savepoints, len(t.writes))
	case "rollback":
		if len(t.savepoints) == 0 {
			t.errors = append(t.errors, "no savepoint")
			return false
		}
		mark := t.savepoints[len(t.savepoints)-1]
		t.savepoints = t.savepoints[:len(t.savepoints)-1]
		undone := t.writes[mark:]
		t.writes = t.writes[:mark]
		for i := len(undone) - 1; i >= 0; i-- {
			fmt.Println("undo", undone[i])
		}
	case "commit":
		if len(t.writes) > 0 {
			t.committed = append(t.committed, t.writes)
			t.writes = nil
		}
		t.savepoints = t.savepoints[:0]
	default:
		t.writes = append(t.writes, statement)
	}
	return true
}

func main() {
	t := &transaction{}
	script := []string{"a=1", "save", "b=2", "c=3", "rollback", "d=4", "commit", "rollback", "e=5", "commit"}
	for _, statement := range script {
		t.run(statement)
	}
	fmt.Println(t.committed, t.errors)
}
