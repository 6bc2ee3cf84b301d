# Sourced by the scripts that call compilers themselves, with TOOLS as its argument.
out=build/platforms
mkdir -p $out/debian
ln -sfn /usr/include/glm $out/debian/glm # a cross compiler must not see the rest of /usr/include
old_glm="-isystem $out/debian" new_glm="-isystem $1/newer/include"
flags="-std=c++20 -Wall -Wextra -Wconversion -Wshadow -Werror -Iinclude"
mingw=x86_64-w64-mingw32-g++-posix
arm64="--target=aarch64-linux-gnu" arm32="--target=armv7a-linux-gnueabihf"
find include -name '*.hpp' -printf '#include <%P>\n' >$out/all.hpp
grep -rhE '^#include <([a-z_.]+|glm/.*)>' include | cut -d' ' -f1,2 | sort -u >$out/not_ours.hpp

# Runs each line of the input as a command, on all cores.
in_parallel() { xargs -d '\n' -P "$(nproc)" -I{} bash -euo pipefail -c {}; }
