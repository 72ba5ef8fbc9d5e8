#!/usr/bin/env bash
# Retakes static/preview.png, static/icon.png, and the README's screenshot of public/.
set -euo pipefail
cd "$(dirname "$0")/.."

shoot() {
  local flags=(--headless --disable-gpu --disable-background-networking --disable-component-update --hide-scrollbars
    --host-resolver-rules="MAP * ~NOTFOUND" --virtual-time-budget=3000 --allow-file-access-from-files) # for modules
  [ "$(id -u)" != 0 ] || flags+=(--no-sandbox) # Chromium will not start as root without it
  "${CHROMIUM:-chromium}" "${flags[@]}" --window-size="$2" --screenshot="$3" "file://$1" 2>/dev/null
}

shoot "$PWD/.tools/preview.html" 1200,630 static/preview.png

# Chromium photographs only the top of a page, so a frame holds the chapter at the right place.
frame=$(mktemp --suffix=.html)
trap 'rm "$frame"' EXIT
cat >"$frame" <<END
<body style="margin:0;overflow:hidden"><iframe style="position:fixed;border:0;width:1000px;height:900px" src="file://$PWD/public/answer.html#figure:real"
onload="const move = this.contentDocument.querySelector('.scrubber input'); move.value = 0.29 * move.max; move.dispatchEvent(new Event('input'))"></iframe>
END
shoot "$frame" 1000,758 docs/screenshot.png

echo "<body style='margin:0;background:#fbfaf5'><img style='position:fixed;inset:76px;width:360px' src='file://$PWD/static/favicon.svg'>" >"$frame"
shoot "$frame" 512,512 static/icon.png
