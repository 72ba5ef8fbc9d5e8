package main

import (
	"errors"
	"fmt"

	"github.com/explosive-nim/explosive-nim/cmd/build/internal/starter"
)

func initCommand(args []string) error {
	flags := newFlags("init")
	if err := parse(flags, args, "folder"); err != nil {
		return err
	}
	kept, err := starter.Write(flags.Arg(0))
	for _, name := range kept {
		fmt.Printf("Kept %s, which was already there.\n", name)
	}
	if len(kept) > 0 {
		fmt.Println("The new pages link to one another, so a build may ask you to mend links to those that were kept.")
	}
	if err != nil {
		return err
	}
	fmt.Printf("Edit the content in %s, and preview it with: build serve -src %[1]s\nTo publish, follow the steps at the top of %s.\n", flags.Arg(0), starter.Workflow)
	fmt.Println("The manual starts at docs/guide.md, in the generator's repository: the folder that you installed this command from.")
	return errors.Join(starter.CheckWorkflow(flags.Arg(0)), starter.CheckAttributes(flags.Arg(0)))
}
