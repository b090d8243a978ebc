# Replaces npm's onnxruntime-node, whose arm64 build has the CPU provider alone, by one that is built against a vendor's
# ONNX Runtime. npm has no source of the binding: it is in js/node of ONNX Runtime's own, of the vendor's release or an older one.

# Some of qnn, cuda and tensorrt: those that the vendor's library was built with.
CABIND_ONNXRUNTIME_PROVIDERS ?= "qnn"
# It must unpack into ${BP}/onnxruntime. Debian's tarball is upstream's without the third parties' files.
CABIND_ONNXRUNTIME_SRC_URI ?= "\
    ${DEBIAN_MIRROR}/main/o/onnxruntime/onnxruntime_1.21.0+dfsg.orig.tar.xz;subdir=${BP}/onnxruntime;striplevel=1;sha256sum=32df1f82bd6b07b18372c0f387133214905cbde7a586b3ad83f0ed0075f80273 \
    file://0001-onnxruntime-node-keep-the-constructors-per-thread.patch;patchdir=onnxruntime \
"

# nooelint: oelint.vars.downloadfilename
SRC_URI += "${@bb.utils.contains('PACKAGECONFIG', 'vendor-onnxruntime', d.getVar('CABIND_ONNXRUNTIME_SRC_URI'), '', d)}"

cabind_compile_onnxruntime_node[doc] = "Builds onnxruntime-node against the vendor's library"
do_compile[postfuncs] += "${@bb.utils.contains('PACKAGECONFIG', 'vendor-onnxruntime', 'cabind_compile_onnxruntime_node', '', d)}"
cabind_compile_onnxruntime_node() {
    source=${S}/onnxruntime
    package=${S}/node_modules/onnxruntime-node
    binding=$package/$(grep -o -m 1 'bin/napi-v[0-9]*' $source/js/node/lib/binding.ts)/linux/arm64

    rm -rf $package
    install -d $binding
    install -m 0644 $source/js/node/package.json $source/LICENSE $package
    ${S}/node_modules/.bin/tsc --noCheck --noResolve --module commonjs --target es2022 --outDir $package/dist $source/js/node/lib/*.ts

    # With the source's own headers, since a newer library serves an older API.
    for file in $source/js/node/src/*.cc; do
        ${CXX} ${CPPFLAGS} ${CXXFLAGS} -std=c++20 -fPIC -fvisibility=hidden -DNAPI_VERSION=6 -DORT_API_MANUAL_INIT \
            ${@' '.join('-DUSE_%s=1' % name.upper() for name in d.getVar('CABIND_ONNXRUNTIME_PROVIDERS').split())} \
            -I${STAGING_INCDIR}/node -I${S}/node_modules/node-addon-api -I$source/include/onnxruntime/core/session \
            -I$source/include/onnxruntime -I$source/onnxruntime -c $file -o $file.o
    done
    ${CXX} ${LDFLAGS} -shared $source/js/node/src/*.o -lonnxruntime -o $binding/onnxruntime_binding.node
}
