package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

const launcherPassword = "--launcher-password="

func isLauncherFlag(arg string) bool {
	return slices.Contains([]string{"-a", "-v", "-h", "-p", "-rodat"}, arg)
}

// fromLauncher rewrites a launcher's arguments as our own flags, and leaves any
// other command line alone. Its errors never quote a value: it may be a password.
func fromLauncher(args []string) ([]string, error) {
	for i, arg := range args {
		// Windows reads "C:\AC\" -v SECRET as one path, which an error would then quote.
		if strings.Contains(arg, `" -`) && (i == 0 || args[i-1] != "-v") {
			return nil, errors.New(`several arguments have run together: remove the \ before a closing "`)
		}
	}
	host := slices.Index(args, "-h") + 1
	namesServer := host > 0 && host < len(args) && strings.Contains(args[host], ":")
	if !namesServer && !slices.Contains(args, "-a") {
		return args, nil
	}
	var ours []string
	values := map[string]string{}
	for i := 0; i < len(args); i++ {
		flag, last := args[i], i+1 == len(args)
		switch {
		case !isLauncherFlag(flag):
			ours = append(ours, flag)
		case last && flag == "-h":
			return []string{"--help"}, nil
		case last, flag != "-v" && isLauncherFlag(args[i+1]): // only a password can be anything
			return nil, fmt.Errorf("%s needs a value", flag)
		default:
			i++
			values[flag] = args[i]
		}
	}
	return append(ours, asOurFlags(values)...), nil
}

// asOurFlags drops -rodat: the dats are always opened read-only.
func asOurFlags(values map[string]string) (flags []string) {
	account, password, joined := strings.Cut(values["-a"], ":")
	if joined && values["-v"] == "" {
		values["-a"] = account
		values["-v"] = password
		flags = append(flags, "--gdle")
	}
	if port := values["-p"]; port != "" && !strings.HasSuffix(values["-h"], ":"+port) {
		values["-h"] += ":" + port
	}
	for _, pair := range [][2]string{{"-h", "--server="}, {"-a", "--account="}, {"-v", launcherPassword}} {
		if value, given := values[pair[0]]; given {
			flags = append(flags, pair[1]+value)
		}
	}
	return flags
}

// withoutStrays replaces the parser's error about a launcher's line if it quotes
// a stray argument, which is most likely a password or a piece of one.
func withoutStrays(err error) error {
	for _, quoting := range []string{"unexpected argument", "unknown flag", "but got", launcherPassword} {
		if strings.Contains(err.Error(), quoting) {
			return errors.New("an argument is out of place, and is not shown as it may be a password: " +
				"give each flag its value, and put quotes round a password with spaces")
		}
	}
	return err
}
