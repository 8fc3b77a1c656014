#!/usr/bin/env bash
# Run by ./dev package, from the project's root, once the programs are built. Makes and checks a .deb in build/.
set -euo pipefail
umask 022
# shellcheck source=.ci/release
source .ci/release

readonly maintainer='The Gridcade developers <gridcade@example.org>'
version=$(build/bin/gridcade-cli --version | cut -d ' ' -f 2)
architecture=$(dpkg --print-architecture)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
readonly tree=$work/debian/gridcade
readonly share=$tree/usr/share
readonly deb=build/gridcade_${version}_$architecture.deb

DESTDIR=$tree cmake --install build --prefix /usr --strip >/dev/null
cp LICENSE "$share/doc/gridcade/copyright"
printf 'gridcade (%s) unstable; urgency=medium\n\n  * Gridcade %s.\n\n -- %s  %s\n' \
    "$version" "$version" "$maintainer" "$(date -R -d "@${SOURCE_DATE_EPOCH:-$(date +%s)}")" >"$work/debian/changelog"
cp "$work/debian/changelog" "$share/doc/gridcade"
gzip -9n "$share/doc/gridcade/changelog" "$share"/man/man1/*

# Qt loads its platform and SVG plugins while it runs, so dpkg-shlibdeps cannot see them.
# The section is not games, whose programs must lie in /usr/games, which root and many scripts lack in PATH.
cat >"$work/debian/control" <<EOT
Source: gridcade
Section: misc
Priority: optional
Maintainer: $maintainer

Package: gridcade
Architecture: any
Depends: \${shlibs:Depends}, qt6-qpa-plugins, $SVG_PLUGIN_PACKAGE, fonts-lato
Suggests: tiled
Description: three grid games and a level editor
 Gridcade holds Conway's Life, the robot chase Scrapyard, and Lemonade Stand in
 an isometric town. One editor makes levels for all three. The command line
 program checks, converts and runs levels without a display.
EOT
mkdir "$tree/DEBIAN"
(
    cd "$work"
    dpkg-shlibdeps "$tree"/usr/bin/*
    dpkg-gencontrol -P"$tree"
    cd "$tree"
    find usr -type f -exec md5sum {} + | sort -k 2 >DEBIAN/md5sums
)
dpkg-deb --root-owner-group --build "$tree" "$deb" >/dev/null

desktop-file-validate "$share"/applications/*
appstreamcli validate --no-net "$share"/metainfo/*
lintian --fail-on error "$deb"
echo "Made $deb"
