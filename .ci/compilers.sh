# Sourced by headers.sh and platforms.sh, with TOOLS as its argument.
out=build/platforms
mkdir -p $out/debian
ln -sfn /usr/include/glm $out/debian/glm # a cross compiler must not see the rest of /usr/include
old_glm="-isystem $out/debian" new_glm="-isystem $1/newer/include"
flags="-std=c++20 -Wall -Wextra -Wconversion -Wshadow -Werror -Iinclude"
mingw=x86_64-w64-mingw32-g++-posix
