//go:build linux

package otherbrowsers

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

const patience = time.Minute

type object = map[string]any

// A command of WebDriver has a name in Marionette, Firefox's own form of it, and a route over HTTP.
type command struct{ name, method, path string }

var (
	navigate   = command{"Navigate", "POST", "/url"}
	back       = command{"Back", "POST", "/back"}
	refresh    = command{"Refresh", "POST", "/refresh"}
	execute    = command{"ExecuteScript", "POST", "/execute/sync"}
	find       = command{"FindElement", "POST", "/element"}
	click      = command{"ElementClick", "POST", "/element/{id}/click"}
	sendKeys   = command{"ElementSendKeys", "POST", "/element/{id}/value"}
	screenshot = command{"TakeScreenshot", "GET", "/element/{id}/screenshot"}
)

// A driver sends a command to a browser, and returns the reply, which holds a "value".
type driver func(command, object) ([]byte, error)

func firefox(t *testing.T) driver {
	need(t, "firefox-esr")
	profile := t.TempDir()
	prefs := fmt.Sprintf(`
		user_pref("marionette.port", 0);
		user_pref("layout.css.prefers-color-scheme.content-override", 1);
		user_pref("network.dns.disabled", true);
		user_pref("network.trr.mode", 5);
		user_pref("network.captive-portal-service.enabled", false);
		user_pref("network.connectivity-service.enabled", false);
		user_pref("datareporting.policy.dataSubmissionEnabled", false);
		user_pref("datareporting.healthreport.uploadEnabled", false);
		user_pref("network.proxy.type", 1);
		user_pref("network.proxy.allow_bypass", false);
		user_pref("network.proxy.failover_direct", false);
		user_pref("network.proxy.http", "127.0.0.1");
		user_pref("network.proxy.ssl", "127.0.0.1");
		user_pref("network.proxy.http_port", %[1]d);
		user_pref("network.proxy.ssl_port", %[1]d);`, deadEnd(t).Port)
	must(t, os.WriteFile(filepath.Join(profile, "user.js"), []byte(prefs), 0o666))
	start(t, "firefox-esr", "--headless", "--marionette", "--no-remote", "--profile", profile)

	var conn net.Conn
	eventually(t, func() error {
		port, err := os.ReadFile(filepath.Join(profile, "MarionetteActivePort"))
		if err == nil {
			conn, err = net.Dial("tcp", "127.0.0.1:"+strings.TrimSpace(string(port)))
		}
		return err
	})
	t.Cleanup(func() { conn.Close() })

	// A message is its length, a colon and JSON.
	replies := bufio.NewReader(conn)
	receive := func(message any) error {
		conn.SetDeadline(time.Now().Add(patience))
		var length int64
		if _, err := fmt.Fscanf(replies, "%d:", &length); err != nil {
			return err
		}
		text, err := io.ReadAll(io.LimitReader(replies, length))
		if err != nil {
			return err
		}
		return json.Unmarshal(text, message)
	}
	send := func(c command, args object) ([]byte, error) {
		request, _ := json.Marshal([]any{0, 0, "WebDriver:" + c.name, args})
		fmt.Fprintf(conn, "%d:%s", len(request), request) // if this fails, so does receive
		var reply struct {
			problem any
			result  json.RawMessage
		}
		if err := receive(&[]any{new(int), new(int), &reply.problem, &reply.result}); err != nil {
			return nil, err
		} else if reply.problem != nil {
			return nil, fmt.Errorf("%s: %v", c.name, reply.problem)
		}
		return reply.result, nil
	}
	must(t, receive(new(object))) // the greeting
	_, err := send(command{name: "NewSession"}, object{})
	must(t, err)
	return send
}

func webKit(t *testing.T) driver {
	need(t, "WebKitWebDriver", "xvfb-run", "xauth")
	free, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	free.Close()
	start(t, "xvfb-run", "--auto-servernum", "WebKitWebDriver", fmt.Sprint("--port=", free.Addr().(*net.TCPAddr).Port))

	home := "http://" + free.Addr().String()
	client := http.Client{Timeout: patience}
	send := func(c command, args object) ([]byte, error) {
		var body []byte
		if c.method == "POST" {
			body, _ = json.Marshal(args)
		}
		path := strings.Replace(c.path, "{id}", fmt.Sprint(args["id"]), 1)
		request, err := http.NewRequest(c.method, home+path, bytes.NewReader(body))
		if err != nil {
			return nil, err
		}
		response, err := client.Do(request)
		if err != nil {
			return nil, err
		}
		defer response.Body.Close()
		reply, err := io.ReadAll(response.Body)
		if response.StatusCode != http.StatusOK {
			return nil, fmt.Errorf("%s: %s", path, reply)
		}
		return reply, err
	}
	eventually(t, func() error {
		_, err := send(command{method: "GET", path: "/status"}, nil)
		return err
	})
	nowhere := deadEnd(t).String()
	proxy := object{"proxyType": "manual", "httpProxy": nowhere, "sslProxy": nowhere, "noProxy": []string{"127.0.0.1"}}
	reply, err := send(command{method: "POST", path: "/session"}, object{"capabilities": object{"alwaysMatch": object{"proxy": proxy}}})
	must(t, err)
	var session struct{ Value struct{ SessionID string } }
	must(t, json.Unmarshal(reply, &session))
	home += "/session/" + session.Value.SessionID
	t.Cleanup(func() { send(command{method: "DELETE"}, nil) })
	return send
}

func need(t *testing.T, programs ...string) {
	if testing.Short() {
		t.Skip("-short starts no browser")
	}
	for _, program := range programs {
		if _, err := exec.LookPath(program); err != nil && os.Getenv("CI") == "true" {
			t.Fatal(err)
		} else if err != nil {
			t.Skip(err)
		}
	}
}

// deadEnd starts a proxy that passes nothing on, so that a browser can reach no other host.
func deadEnd(t *testing.T) *net.TCPAddr {
	server := httptest.NewServer(http.NotFoundHandler())
	t.Cleanup(server.Close)
	return server.Listener.Addr().(*net.TCPAddr)
}

// start runs a program, in a home of its own, and ends it and its children with the test.
func start(t *testing.T, program string, args ...string) {
	var log bytes.Buffer
	home := t.TempDir()
	cmd := exec.Command(program, args...)
	cmd.Env = []string{"PATH=" + os.Getenv("PATH"), "HOME=" + home, "TMPDIR=" + home, "LANG=C.UTF-8"}
	cmd.Stdout, cmd.Stderr = &log, &log
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	cmd.WaitDelay = patience
	must(t, cmd.Start())
	t.Cleanup(func() {
		syscall.Kill(-cmd.Process.Pid, syscall.SIGTERM)
		cmd.Wait() // until every child has closed the log
		if t.Failed() {
			t.Logf("%s said:\n%s", program, &log)
		}
	})
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func eventually(t *testing.T, try func() error) {
	t.Helper()
	deadline := time.Now().Add(patience)
	for err := try(); err != nil; err = try() {
		if time.Now().After(deadline) {
			t.Fatal(err)
		}
		time.Sleep(50 * time.Millisecond)
	}
}
