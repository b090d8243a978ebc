# Written by `npm run yocto derive`. Do not edit.

CABIND_LICENSE = "(BSD-2-Clause | MIT | Apache-2.0) & (MIT | CC0-1.0) & (MIT | WTFPL) & Apache-2.0 & BSD-2-Clause & BSD-3-Clause & BlueOak-1.0.0 & ISC & MIT & MPL-2.0 & blessing"
CABIND_MODEL_PACKAGES = "cabind-model-whisper-tiny cabind-model-whisper-base cabind-model-kokoro cabind-model-smollm2-135m"

# nooelint: oelint.vars.downloadfilename
SRC_URI = "\
    ${CABIND_NPM_REGISTRY}/@hono/node-server/-/node-server-2.1.13.tgz;downloadfilename=npm/@hono+node-server-2.1.13.tgz;subdir=${BP}/node_modules/@hono/node-server;striplevel=1;name=hono--node-server \
    ${CABIND_NPM_REGISTRY}/@huggingface/jinja/-/jinja-0.5.13.tgz;downloadfilename=npm/@huggingface+jinja-0.5.13.tgz;subdir=${BP}/node_modules/@huggingface/jinja;striplevel=1;name=huggingface--jinja \
    ${CABIND_NPM_REGISTRY}/@huggingface/tokenizers/-/tokenizers-0.2.0.tgz;downloadfilename=npm/@huggingface+tokenizers-0.2.0.tgz;subdir=${BP}/node_modules/@huggingface/tokenizers;striplevel=1;name=huggingface--tokenizers \
    ${CABIND_NPM_REGISTRY}/@isaacs/fs-minipass/-/fs-minipass-4.0.1.tgz;downloadfilename=npm/@isaacs+fs-minipass-4.0.1.tgz;subdir=${BP}/node_modules/@isaacs/fs-minipass;striplevel=1;name=isaacs--fs-minipass \
    ${CABIND_NPM_REGISTRY}/@kwsites/file-exists/-/file-exists-1.1.1.tgz;downloadfilename=npm/@kwsites+file-exists-1.1.1.tgz;subdir=${BP}/node_modules/@kwsites/file-exists;striplevel=1;name=kwsites--file-exists \
    ${CABIND_NPM_REGISTRY}/@kwsites/promise-deferred/-/promise-deferred-1.1.1.tgz;downloadfilename=npm/@kwsites+promise-deferred-1.1.1.tgz;subdir=${BP}/node_modules/@kwsites/promise-deferred;striplevel=1;name=kwsites--promise-deferred \
    ${CABIND_NPM_REGISTRY}/@modelcontextprotocol/sdk/-/sdk-1.32.3.tgz;downloadfilename=npm/@modelcontextprotocol+sdk-1.32.3.tgz;subdir=${BP}/node_modules/@modelcontextprotocol/sdk;striplevel=1;name=modelcontextprotocol--sdk \
    ${CABIND_NPM_REGISTRY}/content-type/-/content-type-1.0.5.tgz;downloadfilename=npm/content-type-1.0.5.tgz;subdir=${BP}/node_modules/@modelcontextprotocol/sdk/node_modules/content-type;striplevel=1;name=modelcontextprotocol--sdk--content-type \
    ${CABIND_NPM_REGISTRY}/@node-llama-cpp/linux-arm64/-/linux-arm64-3.22.3.tgz;downloadfilename=npm/@node-llama-cpp+linux-arm64-3.22.3.tgz;subdir=${BP}/node_modules/@node-llama-cpp/linux-arm64;striplevel=1;name=node-llama-cpp--linux-arm64 \
    ${CABIND_NPM_REGISTRY}/@pinojs/redact/-/redact-0.4.0.tgz;downloadfilename=npm/@pinojs+redact-0.4.0.tgz;subdir=${BP}/node_modules/@pinojs/redact;striplevel=1;name=pinojs--redact \
    ${CABIND_NPM_REGISTRY}/@simple-git/args-pathspec/-/args-pathspec-1.0.4.tgz;downloadfilename=npm/@simple-git+args-pathspec-1.0.4.tgz;subdir=${BP}/node_modules/@simple-git/args-pathspec;striplevel=1;name=simple-git--args-pathspec \
    ${CABIND_NPM_REGISTRY}/@simple-git/argv-parser/-/argv-parser-3.1.3.tgz;downloadfilename=npm/@simple-git+argv-parser-3.1.3.tgz;subdir=${BP}/node_modules/@simple-git/argv-parser;striplevel=1;name=simple-git--argv-parser \
    ${CABIND_NPM_REGISTRY}/@tinyhttp/content-disposition/-/content-disposition-2.2.4.tgz;downloadfilename=npm/@tinyhttp+content-disposition-2.2.4.tgz;subdir=${BP}/node_modules/@tinyhttp/content-disposition;striplevel=1;name=tinyhttp--content-disposition \
    ${CABIND_NPM_REGISTRY}/@types/node/-/node-20.19.43.tgz;downloadfilename=npm/@types+node-20.19.43.tgz;subdir=${BP}/node_modules/@types/node;striplevel=1;name=types--node \
    ${CABIND_NPM_REGISTRY}/abbrev/-/abbrev-4.0.0.tgz;downloadfilename=npm/abbrev-4.0.0.tgz;subdir=${BP}/node_modules/abbrev;striplevel=1;name=abbrev \
    ${CABIND_NPM_REGISTRY}/accepts/-/accepts-2.0.0.tgz;downloadfilename=npm/accepts-2.0.0.tgz;subdir=${BP}/node_modules/accepts;striplevel=1;name=accepts \
    ${CABIND_NPM_REGISTRY}/adm-zip/-/adm-zip-0.6.1.tgz;downloadfilename=npm/adm-zip-0.6.1.tgz;subdir=${BP}/node_modules/adm-zip;striplevel=1;name=adm-zip \
    ${CABIND_NPM_REGISTRY}/ajv/-/ajv-8.18.0.tgz;downloadfilename=npm/ajv-8.18.0.tgz;subdir=${BP}/node_modules/ajv;striplevel=1;name=ajv \
    ${CABIND_NPM_REGISTRY}/ajv-formats/-/ajv-formats-3.0.1.tgz;downloadfilename=npm/ajv-formats-3.0.1.tgz;subdir=${BP}/node_modules/ajv-formats;striplevel=1;name=ajv-formats \
    ${CABIND_NPM_REGISTRY}/ansi-regex/-/ansi-regex-6.6.0.tgz;downloadfilename=npm/ansi-regex-6.6.0.tgz;subdir=${BP}/node_modules/ansi-regex;striplevel=1;name=ansi-regex \
    ${CABIND_NPM_REGISTRY}/ansi-styles/-/ansi-styles-4.3.0.tgz;downloadfilename=npm/ansi-styles-4.3.0.tgz;subdir=${BP}/node_modules/ansi-styles;striplevel=1;name=ansi-styles \
    ${CABIND_NPM_REGISTRY}/async-function/-/async-function-1.0.0.tgz;downloadfilename=npm/async-function-1.0.0.tgz;subdir=${BP}/node_modules/async-function;striplevel=1;name=async-function \
    ${CABIND_NPM_REGISTRY}/async-generator-function/-/async-generator-function-1.0.0.tgz;downloadfilename=npm/async-generator-function-1.0.0.tgz;subdir=${BP}/node_modules/async-generator-function;striplevel=1;name=async-generator-function \
    ${CABIND_NPM_REGISTRY}/async-retry/-/async-retry-1.3.3.tgz;downloadfilename=npm/async-retry-1.3.3.tgz;subdir=${BP}/node_modules/async-retry;striplevel=1;name=async-retry \
    ${CABIND_NPM_REGISTRY}/atomic-sleep/-/atomic-sleep-1.0.0.tgz;downloadfilename=npm/atomic-sleep-1.0.0.tgz;subdir=${BP}/node_modules/atomic-sleep;striplevel=1;name=atomic-sleep \
    ${CABIND_NPM_REGISTRY}/base64-js/-/base64-js-1.5.1.tgz;downloadfilename=npm/base64-js-1.5.1.tgz;subdir=${BP}/node_modules/base64-js;striplevel=1;name=base64-js \
    ${CABIND_NPM_REGISTRY}/better-sqlite3/-/better-sqlite3-12.11.1.tgz;downloadfilename=npm/better-sqlite3-12.11.1.tgz;subdir=${BP}/node_modules/better-sqlite3;striplevel=1;name=better-sqlite3 \
    ${CABIND_NPM_REGISTRY}/bindings/-/bindings-1.5.0.tgz;downloadfilename=npm/bindings-1.5.0.tgz;subdir=${BP}/node_modules/bindings;striplevel=1;name=bindings \
    ${CABIND_NPM_REGISTRY}/bl/-/bl-4.1.0.tgz;downloadfilename=npm/bl-4.1.0.tgz;subdir=${BP}/node_modules/bl;striplevel=1;name=bl \
    ${CABIND_NPM_REGISTRY}/body-parser/-/body-parser-2.4.0.tgz;downloadfilename=npm/body-parser-2.4.0.tgz;subdir=${BP}/node_modules/body-parser;striplevel=1;name=body-parser \
    ${CABIND_NPM_REGISTRY}/qs/-/qs-6.17.2.tgz;downloadfilename=npm/qs-6.17.2.tgz;subdir=${BP}/node_modules/body-parser/node_modules/qs;striplevel=1;name=body-parser--qs \
    ${CABIND_NPM_REGISTRY}/buffer/-/buffer-5.7.1.tgz;downloadfilename=npm/buffer-5.7.1.tgz;subdir=${BP}/node_modules/buffer;striplevel=1;name=buffer \
    ${CABIND_NPM_REGISTRY}/bytes/-/bytes-3.1.2.tgz;downloadfilename=npm/bytes-3.1.2.tgz;subdir=${BP}/node_modules/bytes;striplevel=1;name=bytes \
    ${CABIND_NPM_REGISTRY}/call-bind-apply-helpers/-/call-bind-apply-helpers-1.0.2.tgz;downloadfilename=npm/call-bind-apply-helpers-1.0.2.tgz;subdir=${BP}/node_modules/call-bind-apply-helpers;striplevel=1;name=call-bind-apply-helpers \
    ${CABIND_NPM_REGISTRY}/call-bound/-/call-bound-1.0.4.tgz;downloadfilename=npm/call-bound-1.0.4.tgz;subdir=${BP}/node_modules/call-bound;striplevel=1;name=call-bound \
    ${CABIND_NPM_REGISTRY}/chmodrp/-/chmodrp-1.0.2.tgz;downloadfilename=npm/chmodrp-1.0.2.tgz;subdir=${BP}/node_modules/chmodrp;striplevel=1;name=chmodrp \
    ${CABIND_NPM_REGISTRY}/chownr/-/chownr-3.0.0.tgz;downloadfilename=npm/chownr-3.0.0.tgz;subdir=${BP}/node_modules/chownr;striplevel=1;name=chownr \
    ${CABIND_NPM_REGISTRY}/ci-info/-/ci-info-4.5.0.tgz;downloadfilename=npm/ci-info-4.5.0.tgz;subdir=${BP}/node_modules/ci-info;striplevel=1;name=ci-info \
    ${CABIND_NPM_REGISTRY}/cli-spinners/-/cli-spinners-2.9.2.tgz;downloadfilename=npm/cli-spinners-2.9.2.tgz;subdir=${BP}/node_modules/cli-spinners;striplevel=1;name=cli-spinners \
    ${CABIND_NPM_REGISTRY}/cmake-js/-/cmake-js-8.0.0.tgz;downloadfilename=npm/cmake-js-8.0.0.tgz;subdir=${BP}/node_modules/cmake-js;striplevel=1;name=cmake-js \
    ${CABIND_NPM_REGISTRY}/ansi-regex/-/ansi-regex-5.0.1.tgz;downloadfilename=npm/ansi-regex-5.0.1.tgz;subdir=${BP}/node_modules/cmake-js/node_modules/ansi-regex;striplevel=1;name=cmake-js--ansi-regex \
    ${CABIND_NPM_REGISTRY}/cliui/-/cliui-8.0.1.tgz;downloadfilename=npm/cliui-8.0.1.tgz;subdir=${BP}/node_modules/cmake-js/node_modules/cliui;striplevel=1;name=cmake-js--cliui \
    ${CABIND_NPM_REGISTRY}/emoji-regex/-/emoji-regex-8.0.0.tgz;downloadfilename=npm/emoji-regex-8.0.0.tgz;subdir=${BP}/node_modules/cmake-js/node_modules/emoji-regex;striplevel=1;name=cmake-js--emoji-regex \
    ${CABIND_NPM_REGISTRY}/is-fullwidth-code-point/-/is-fullwidth-code-point-3.0.0.tgz;downloadfilename=npm/is-fullwidth-code-point-3.0.0.tgz;subdir=${BP}/node_modules/cmake-js/node_modules/is-fullwidth-code-point;striplevel=1;name=cmake-js--is-fullwidth-code-point \
    ${CABIND_NPM_REGISTRY}/string-width/-/string-width-4.2.3.tgz;downloadfilename=npm/string-width-4.2.3.tgz;subdir=${BP}/node_modules/cmake-js/node_modules/string-width;striplevel=1;name=cmake-js--string-width \
    ${CABIND_NPM_REGISTRY}/strip-ansi/-/strip-ansi-6.0.1.tgz;downloadfilename=npm/strip-ansi-6.0.1.tgz;subdir=${BP}/node_modules/cmake-js/node_modules/strip-ansi;striplevel=1;name=cmake-js--strip-ansi \
    ${CABIND_NPM_REGISTRY}/wrap-ansi/-/wrap-ansi-7.0.0.tgz;downloadfilename=npm/wrap-ansi-7.0.0.tgz;subdir=${BP}/node_modules/cmake-js/node_modules/wrap-ansi;striplevel=1;name=cmake-js--wrap-ansi \
    ${CABIND_NPM_REGISTRY}/yargs/-/yargs-17.7.3.tgz;downloadfilename=npm/yargs-17.7.3.tgz;subdir=${BP}/node_modules/cmake-js/node_modules/yargs;striplevel=1;name=cmake-js--yargs \
    ${CABIND_NPM_REGISTRY}/cmu-pronouncing-dictionary/-/cmu-pronouncing-dictionary-3.0.0.tgz;downloadfilename=npm/cmu-pronouncing-dictionary-3.0.0.tgz;subdir=${BP}/node_modules/cmu-pronouncing-dictionary;striplevel=1;name=cmu-pronouncing-dictionary \
    ${CABIND_NPM_REGISTRY}/color-convert/-/color-convert-2.0.1.tgz;downloadfilename=npm/color-convert-2.0.1.tgz;subdir=${BP}/node_modules/color-convert;striplevel=1;name=color-convert \
    ${CABIND_NPM_REGISTRY}/color-name/-/color-name-1.1.4.tgz;downloadfilename=npm/color-name-1.1.4.tgz;subdir=${BP}/node_modules/color-name;striplevel=1;name=color-name \
    ${CABIND_NPM_REGISTRY}/commander/-/commander-14.0.3.tgz;downloadfilename=npm/commander-14.0.3.tgz;subdir=${BP}/node_modules/commander;striplevel=1;name=commander \
    ${CABIND_NPM_REGISTRY}/content-disposition/-/content-disposition-2.0.1.tgz;downloadfilename=npm/content-disposition-2.0.1.tgz;subdir=${BP}/node_modules/content-disposition;striplevel=1;name=content-disposition \
    ${CABIND_NPM_REGISTRY}/content-type/-/content-type-2.1.0.tgz;downloadfilename=npm/content-type-2.1.0.tgz;subdir=${BP}/node_modules/content-type;striplevel=1;name=content-type \
    ${CABIND_NPM_REGISTRY}/cookie/-/cookie-0.7.2.tgz;downloadfilename=npm/cookie-0.7.2.tgz;subdir=${BP}/node_modules/cookie;striplevel=1;name=cookie \
    ${CABIND_NPM_REGISTRY}/cookie-signature/-/cookie-signature-1.2.2.tgz;downloadfilename=npm/cookie-signature-1.2.2.tgz;subdir=${BP}/node_modules/cookie-signature;striplevel=1;name=cookie-signature \
    ${CABIND_NPM_REGISTRY}/cors/-/cors-2.8.6.tgz;downloadfilename=npm/cors-2.8.6.tgz;subdir=${BP}/node_modules/cors;striplevel=1;name=cors \
    ${CABIND_NPM_REGISTRY}/cross-spawn/-/cross-spawn-7.1.2.tgz;downloadfilename=npm/cross-spawn-7.1.2.tgz;subdir=${BP}/node_modules/cross-spawn;striplevel=1;name=cross-spawn \
    ${CABIND_NPM_REGISTRY}/isexe/-/isexe-2.0.0.tgz;downloadfilename=npm/isexe-2.0.0.tgz;subdir=${BP}/node_modules/cross-spawn/node_modules/isexe;striplevel=1;name=cross-spawn--isexe \
    ${CABIND_NPM_REGISTRY}/which/-/which-2.0.2.tgz;downloadfilename=npm/which-2.0.2.tgz;subdir=${BP}/node_modules/cross-spawn/node_modules/which;striplevel=1;name=cross-spawn--which \
    ${CABIND_NPM_REGISTRY}/csv-parse/-/csv-parse-7.0.3.tgz;downloadfilename=npm/csv-parse-7.0.3.tgz;subdir=${BP}/node_modules/csv-parse;striplevel=1;name=csv-parse \
    ${CABIND_NPM_REGISTRY}/debug/-/debug-4.4.3.tgz;downloadfilename=npm/debug-4.4.3.tgz;subdir=${BP}/node_modules/debug;striplevel=1;name=debug \
    ${CABIND_NPM_REGISTRY}/decompress-response/-/decompress-response-6.0.0.tgz;downloadfilename=npm/decompress-response-6.0.0.tgz;subdir=${BP}/node_modules/decompress-response;striplevel=1;name=decompress-response \
    ${CABIND_NPM_REGISTRY}/deep-extend/-/deep-extend-0.6.0.tgz;downloadfilename=npm/deep-extend-0.6.0.tgz;subdir=${BP}/node_modules/deep-extend;striplevel=1;name=deep-extend \
    ${CABIND_NPM_REGISTRY}/define-data-property/-/define-data-property-1.1.4.tgz;downloadfilename=npm/define-data-property-1.1.4.tgz;subdir=${BP}/node_modules/define-data-property;striplevel=1;name=define-data-property \
    ${CABIND_NPM_REGISTRY}/define-properties/-/define-properties-1.2.1.tgz;downloadfilename=npm/define-properties-1.2.1.tgz;subdir=${BP}/node_modules/define-properties;striplevel=1;name=define-properties \
    ${CABIND_NPM_REGISTRY}/depd/-/depd-2.0.0.tgz;downloadfilename=npm/depd-2.0.0.tgz;subdir=${BP}/node_modules/depd;striplevel=1;name=depd \
    ${CABIND_NPM_REGISTRY}/detect-libc/-/detect-libc-2.1.2.tgz;downloadfilename=npm/detect-libc-2.1.2.tgz;subdir=${BP}/node_modules/detect-libc;striplevel=1;name=detect-libc \
    ${CABIND_NPM_REGISTRY}/dunder-proto/-/dunder-proto-1.0.1.tgz;downloadfilename=npm/dunder-proto-1.0.1.tgz;subdir=${BP}/node_modules/dunder-proto;striplevel=1;name=dunder-proto \
    ${CABIND_NPM_REGISTRY}/ee-first/-/ee-first-1.1.1.tgz;downloadfilename=npm/ee-first-1.1.1.tgz;subdir=${BP}/node_modules/ee-first;striplevel=1;name=ee-first \
    ${CABIND_NPM_REGISTRY}/emoji-regex/-/emoji-regex-10.6.0.tgz;downloadfilename=npm/emoji-regex-10.6.0.tgz;subdir=${BP}/node_modules/emoji-regex;striplevel=1;name=emoji-regex \
    ${CABIND_NPM_REGISTRY}/encodeurl/-/encodeurl-2.0.3.tgz;downloadfilename=npm/encodeurl-2.0.3.tgz;subdir=${BP}/node_modules/encodeurl;striplevel=1;name=encodeurl \
    ${CABIND_NPM_REGISTRY}/end-of-stream/-/end-of-stream-1.4.5.tgz;downloadfilename=npm/end-of-stream-1.4.5.tgz;subdir=${BP}/node_modules/end-of-stream;striplevel=1;name=end-of-stream \
    ${CABIND_NPM_REGISTRY}/env-paths/-/env-paths-2.2.1.tgz;downloadfilename=npm/env-paths-2.2.1.tgz;subdir=${BP}/node_modules/env-paths;striplevel=1;name=env-paths \
    ${CABIND_NPM_REGISTRY}/env-var/-/env-var-7.5.0.tgz;downloadfilename=npm/env-var-7.5.0.tgz;subdir=${BP}/node_modules/env-var;striplevel=1;name=env-var \
    ${CABIND_NPM_REGISTRY}/es-define-property/-/es-define-property-1.0.1.tgz;downloadfilename=npm/es-define-property-1.0.1.tgz;subdir=${BP}/node_modules/es-define-property;striplevel=1;name=es-define-property \
    ${CABIND_NPM_REGISTRY}/es-errors/-/es-errors-1.3.0.tgz;downloadfilename=npm/es-errors-1.3.0.tgz;subdir=${BP}/node_modules/es-errors;striplevel=1;name=es-errors \
    ${CABIND_NPM_REGISTRY}/es-object-atoms/-/es-object-atoms-1.1.2.tgz;downloadfilename=npm/es-object-atoms-1.1.2.tgz;subdir=${BP}/node_modules/es-object-atoms;striplevel=1;name=es-object-atoms \
    ${CABIND_NPM_REGISTRY}/escalade/-/escalade-3.2.0.tgz;downloadfilename=npm/escalade-3.2.0.tgz;subdir=${BP}/node_modules/escalade;striplevel=1;name=escalade \
    ${CABIND_NPM_REGISTRY}/escape-html/-/escape-html-1.0.3.tgz;downloadfilename=npm/escape-html-1.0.3.tgz;subdir=${BP}/node_modules/escape-html;striplevel=1;name=escape-html \
    ${CABIND_NPM_REGISTRY}/escape-string-regexp/-/escape-string-regexp-4.0.0.tgz;downloadfilename=npm/escape-string-regexp-4.0.0.tgz;subdir=${BP}/node_modules/escape-string-regexp;striplevel=1;name=escape-string-regexp \
    ${CABIND_NPM_REGISTRY}/etag/-/etag-1.8.1.tgz;downloadfilename=npm/etag-1.8.1.tgz;subdir=${BP}/node_modules/etag;striplevel=1;name=etag \
    ${CABIND_NPM_REGISTRY}/eventemitter3/-/eventemitter3-5.0.4.tgz;downloadfilename=npm/eventemitter3-5.0.4.tgz;subdir=${BP}/node_modules/eventemitter3;striplevel=1;name=eventemitter3 \
    ${CABIND_NPM_REGISTRY}/eventsource/-/eventsource-3.0.7.tgz;downloadfilename=npm/eventsource-3.0.7.tgz;subdir=${BP}/node_modules/eventsource;striplevel=1;name=eventsource \
    ${CABIND_NPM_REGISTRY}/eventsource-parser/-/eventsource-parser-3.1.1.tgz;downloadfilename=npm/eventsource-parser-3.1.1.tgz;subdir=${BP}/node_modules/eventsource-parser;striplevel=1;name=eventsource-parser \
    ${CABIND_NPM_REGISTRY}/expand-template/-/expand-template-2.0.3.tgz;downloadfilename=npm/expand-template-2.0.3.tgz;subdir=${BP}/node_modules/expand-template;striplevel=1;name=expand-template \
    ${CABIND_NPM_REGISTRY}/exponential-backoff/-/exponential-backoff-3.1.3.tgz;downloadfilename=npm/exponential-backoff-3.1.3.tgz;subdir=${BP}/node_modules/exponential-backoff;striplevel=1;name=exponential-backoff \
    ${CABIND_NPM_REGISTRY}/express/-/express-5.3.0.tgz;downloadfilename=npm/express-5.3.0.tgz;subdir=${BP}/node_modules/express;striplevel=1;name=express \
    ${CABIND_NPM_REGISTRY}/express-rate-limit/-/express-rate-limit-8.7.6.tgz;downloadfilename=npm/express-rate-limit-8.7.6.tgz;subdir=${BP}/node_modules/express-rate-limit;striplevel=1;name=express-rate-limit \
    ${CABIND_NPM_REGISTRY}/qs/-/qs-6.17.2.tgz;downloadfilename=npm/qs-6.17.2.tgz;subdir=${BP}/node_modules/express/node_modules/qs;striplevel=1;name=express--qs \
    ${CABIND_NPM_REGISTRY}/fast-deep-equal/-/fast-deep-equal-3.1.3.tgz;downloadfilename=npm/fast-deep-equal-3.1.3.tgz;subdir=${BP}/node_modules/fast-deep-equal;striplevel=1;name=fast-deep-equal \
    ${CABIND_NPM_REGISTRY}/fast-uri/-/fast-uri-3.1.9.tgz;downloadfilename=npm/fast-uri-3.1.9.tgz;subdir=${BP}/node_modules/fast-uri;striplevel=1;name=fast-uri \
    ${CABIND_NPM_REGISTRY}/fastest-levenshtein/-/fastest-levenshtein-1.0.16.tgz;downloadfilename=npm/fastest-levenshtein-1.0.16.tgz;subdir=${BP}/node_modules/fastest-levenshtein;striplevel=1;name=fastest-levenshtein \
    ${CABIND_NPM_REGISTRY}/fdir/-/fdir-6.5.0.tgz;downloadfilename=npm/fdir-6.5.0.tgz;subdir=${BP}/node_modules/fdir;striplevel=1;name=fdir \
    ${CABIND_NPM_REGISTRY}/fft.js/-/fft.js-4.0.4.tgz;downloadfilename=npm/fft.js-4.0.4.tgz;subdir=${BP}/node_modules/fft.js;striplevel=1;name=fft.js \
    ${CABIND_NPM_REGISTRY}/file-uri-to-path/-/file-uri-to-path-1.0.0.tgz;downloadfilename=npm/file-uri-to-path-1.0.0.tgz;subdir=${BP}/node_modules/file-uri-to-path;striplevel=1;name=file-uri-to-path \
    ${CABIND_NPM_REGISTRY}/filename-reserved-regex/-/filename-reserved-regex-3.0.0.tgz;downloadfilename=npm/filename-reserved-regex-3.0.0.tgz;subdir=${BP}/node_modules/filename-reserved-regex;striplevel=1;name=filename-reserved-regex \
    ${CABIND_NPM_REGISTRY}/filenamify/-/filenamify-6.0.0.tgz;downloadfilename=npm/filenamify-6.0.0.tgz;subdir=${BP}/node_modules/filenamify;striplevel=1;name=filenamify \
    ${CABIND_NPM_REGISTRY}/finalhandler/-/finalhandler-2.1.1.tgz;downloadfilename=npm/finalhandler-2.1.1.tgz;subdir=${BP}/node_modules/finalhandler;striplevel=1;name=finalhandler \
    ${CABIND_NPM_REGISTRY}/forwarded/-/forwarded-0.2.0.tgz;downloadfilename=npm/forwarded-0.2.0.tgz;subdir=${BP}/node_modules/forwarded;striplevel=1;name=forwarded \
    ${CABIND_NPM_REGISTRY}/fresh/-/fresh-2.0.0.tgz;downloadfilename=npm/fresh-2.0.0.tgz;subdir=${BP}/node_modules/fresh;striplevel=1;name=fresh \
    ${CABIND_NPM_REGISTRY}/fs-constants/-/fs-constants-1.0.0.tgz;downloadfilename=npm/fs-constants-1.0.0.tgz;subdir=${BP}/node_modules/fs-constants;striplevel=1;name=fs-constants \
    ${CABIND_NPM_REGISTRY}/fs-extra/-/fs-extra-11.4.1.tgz;downloadfilename=npm/fs-extra-11.4.1.tgz;subdir=${BP}/node_modules/fs-extra;striplevel=1;name=fs-extra \
    ${CABIND_NPM_REGISTRY}/function-bind/-/function-bind-1.1.2.tgz;downloadfilename=npm/function-bind-1.1.2.tgz;subdir=${BP}/node_modules/function-bind;striplevel=1;name=function-bind \
    ${CABIND_NPM_REGISTRY}/generator-function/-/generator-function-2.0.1.tgz;downloadfilename=npm/generator-function-2.0.1.tgz;subdir=${BP}/node_modules/generator-function;striplevel=1;name=generator-function \
    ${CABIND_NPM_REGISTRY}/get-caller-file/-/get-caller-file-2.0.5.tgz;downloadfilename=npm/get-caller-file-2.0.5.tgz;subdir=${BP}/node_modules/get-caller-file;striplevel=1;name=get-caller-file \
    ${CABIND_NPM_REGISTRY}/get-east-asian-width/-/get-east-asian-width-1.7.0.tgz;downloadfilename=npm/get-east-asian-width-1.7.0.tgz;subdir=${BP}/node_modules/get-east-asian-width;striplevel=1;name=get-east-asian-width \
    ${CABIND_NPM_REGISTRY}/get-intrinsic/-/get-intrinsic-1.3.1.tgz;downloadfilename=npm/get-intrinsic-1.3.1.tgz;subdir=${BP}/node_modules/get-intrinsic;striplevel=1;name=get-intrinsic \
    ${CABIND_NPM_REGISTRY}/get-proto/-/get-proto-1.0.1.tgz;downloadfilename=npm/get-proto-1.0.1.tgz;subdir=${BP}/node_modules/get-proto;striplevel=1;name=get-proto \
    ${CABIND_NPM_REGISTRY}/github-from-package/-/github-from-package-0.0.0.tgz;downloadfilename=npm/github-from-package-0.0.0.tgz;subdir=${BP}/node_modules/github-from-package;striplevel=1;name=github-from-package \
    ${CABIND_NPM_REGISTRY}/global-agent/-/global-agent-4.1.10.tgz;downloadfilename=npm/global-agent-4.1.10.tgz;subdir=${BP}/node_modules/global-agent;striplevel=1;name=global-agent \
    ${CABIND_NPM_REGISTRY}/globalthis/-/globalthis-1.0.4.tgz;downloadfilename=npm/globalthis-1.0.4.tgz;subdir=${BP}/node_modules/globalthis;striplevel=1;name=globalthis \
    ${CABIND_NPM_REGISTRY}/gopd/-/gopd-1.2.0.tgz;downloadfilename=npm/gopd-1.2.0.tgz;subdir=${BP}/node_modules/gopd;striplevel=1;name=gopd \
    ${CABIND_NPM_REGISTRY}/graceful-fs/-/graceful-fs-4.2.12.tgz;downloadfilename=npm/graceful-fs-4.2.12.tgz;subdir=${BP}/node_modules/graceful-fs;striplevel=1;name=graceful-fs \
    ${CABIND_NPM_REGISTRY}/has-property-descriptors/-/has-property-descriptors-1.0.2.tgz;downloadfilename=npm/has-property-descriptors-1.0.2.tgz;subdir=${BP}/node_modules/has-property-descriptors;striplevel=1;name=has-property-descriptors \
    ${CABIND_NPM_REGISTRY}/has-symbols/-/has-symbols-1.1.0.tgz;downloadfilename=npm/has-symbols-1.1.0.tgz;subdir=${BP}/node_modules/has-symbols;striplevel=1;name=has-symbols \
    ${CABIND_NPM_REGISTRY}/hasown/-/hasown-2.0.4.tgz;downloadfilename=npm/hasown-2.0.4.tgz;subdir=${BP}/node_modules/hasown;striplevel=1;name=hasown \
    ${CABIND_NPM_REGISTRY}/hono/-/hono-4.13.28.tgz;downloadfilename=npm/hono-4.13.28.tgz;subdir=${BP}/node_modules/hono;striplevel=1;name=hono \
    ${CABIND_NPM_REGISTRY}/http-errors/-/http-errors-2.0.1.tgz;downloadfilename=npm/http-errors-2.0.1.tgz;subdir=${BP}/node_modules/http-errors;striplevel=1;name=http-errors \
    ${CABIND_NPM_REGISTRY}/iconv-lite/-/iconv-lite-0.7.3.tgz;downloadfilename=npm/iconv-lite-0.7.3.tgz;subdir=${BP}/node_modules/iconv-lite;striplevel=1;name=iconv-lite \
    ${CABIND_NPM_REGISTRY}/ieee754/-/ieee754-1.2.1.tgz;downloadfilename=npm/ieee754-1.2.1.tgz;subdir=${BP}/node_modules/ieee754;striplevel=1;name=ieee754 \
    ${CABIND_NPM_REGISTRY}/ignore/-/ignore-7.0.5.tgz;downloadfilename=npm/ignore-7.0.5.tgz;subdir=${BP}/node_modules/ignore;striplevel=1;name=ignore \
    ${CABIND_NPM_REGISTRY}/inherits/-/inherits-2.0.4.tgz;downloadfilename=npm/inherits-2.0.4.tgz;subdir=${BP}/node_modules/inherits;striplevel=1;name=inherits \
    ${CABIND_NPM_REGISTRY}/ip-address/-/ip-address-10.7.8.tgz;downloadfilename=npm/ip-address-10.7.8.tgz;subdir=${BP}/node_modules/ip-address;striplevel=1;name=ip-address \
    ${CABIND_NPM_REGISTRY}/ipaddr.js/-/ipaddr.js-1.9.1.tgz;downloadfilename=npm/ipaddr.js-1.9.1.tgz;subdir=${BP}/node_modules/ipaddr.js;striplevel=1;name=ipaddr.js \
    ${CABIND_NPM_REGISTRY}/ipull/-/ipull-3.9.5.tgz;downloadfilename=npm/ipull-3.9.5.tgz;subdir=${BP}/node_modules/ipull;striplevel=1;name=ipull \
    ${CABIND_NPM_REGISTRY}/chalk/-/chalk-5.6.2.tgz;downloadfilename=npm/chalk-5.6.2.tgz;subdir=${BP}/node_modules/ipull/node_modules/chalk;striplevel=1;name=ipull--chalk \
    ${CABIND_NPM_REGISTRY}/commander/-/commander-10.0.1.tgz;downloadfilename=npm/commander-10.0.1.tgz;subdir=${BP}/node_modules/ipull/node_modules/commander;striplevel=1;name=ipull--commander \
    ${CABIND_NPM_REGISTRY}/lifecycle-utils/-/lifecycle-utils-2.1.0.tgz;downloadfilename=npm/lifecycle-utils-2.1.0.tgz;subdir=${BP}/node_modules/ipull/node_modules/lifecycle-utils;striplevel=1;name=ipull--lifecycle-utils \
    ${CABIND_NPM_REGISTRY}/parse-ms/-/parse-ms-3.0.0.tgz;downloadfilename=npm/parse-ms-3.0.0.tgz;subdir=${BP}/node_modules/ipull/node_modules/parse-ms;striplevel=1;name=ipull--parse-ms \
    ${CABIND_NPM_REGISTRY}/pretty-ms/-/pretty-ms-8.0.0.tgz;downloadfilename=npm/pretty-ms-8.0.0.tgz;subdir=${BP}/node_modules/ipull/node_modules/pretty-ms;striplevel=1;name=ipull--pretty-ms \
    ${CABIND_NPM_REGISTRY}/is-interactive/-/is-interactive-2.0.0.tgz;downloadfilename=npm/is-interactive-2.0.0.tgz;subdir=${BP}/node_modules/is-interactive;striplevel=1;name=is-interactive \
    ${CABIND_NPM_REGISTRY}/is-promise/-/is-promise-4.0.0.tgz;downloadfilename=npm/is-promise-4.0.0.tgz;subdir=${BP}/node_modules/is-promise;striplevel=1;name=is-promise \
    ${CABIND_NPM_REGISTRY}/is-unicode-supported/-/is-unicode-supported-2.1.0.tgz;downloadfilename=npm/is-unicode-supported-2.1.0.tgz;subdir=${BP}/node_modules/is-unicode-supported;striplevel=1;name=is-unicode-supported \
    ${CABIND_NPM_REGISTRY}/isexe/-/isexe-4.0.0.tgz;downloadfilename=npm/isexe-4.0.0.tgz;subdir=${BP}/node_modules/isexe;striplevel=1;name=isexe \
    ${CABIND_NPM_REGISTRY}/jose/-/jose-6.3.1.tgz;downloadfilename=npm/jose-6.3.1.tgz;subdir=${BP}/node_modules/jose;striplevel=1;name=jose \
    ${CABIND_NPM_REGISTRY}/json-rpc-2.0/-/json-rpc-2.0-1.8.1.tgz;downloadfilename=npm/json-rpc-2.0-1.8.1.tgz;subdir=${BP}/node_modules/json-rpc-2.0;striplevel=1;name=json-rpc-2.0 \
    ${CABIND_NPM_REGISTRY}/json-schema-traverse/-/json-schema-traverse-1.0.0.tgz;downloadfilename=npm/json-schema-traverse-1.0.0.tgz;subdir=${BP}/node_modules/json-schema-traverse;striplevel=1;name=json-schema-traverse \
    ${CABIND_NPM_REGISTRY}/json-schema-typed/-/json-schema-typed-8.0.2.tgz;downloadfilename=npm/json-schema-typed-8.0.2.tgz;subdir=${BP}/node_modules/json-schema-typed;striplevel=1;name=json-schema-typed \
    ${CABIND_NPM_REGISTRY}/jsonfile/-/jsonfile-6.2.1.tgz;downloadfilename=npm/jsonfile-6.2.1.tgz;subdir=${BP}/node_modules/jsonfile;striplevel=1;name=jsonfile \
    ${CABIND_NPM_REGISTRY}/lifecycle-utils/-/lifecycle-utils-4.5.2.tgz;downloadfilename=npm/lifecycle-utils-4.5.2.tgz;subdir=${BP}/node_modules/lifecycle-utils;striplevel=1;name=lifecycle-utils \
    ${CABIND_NPM_REGISTRY}/lodash.debounce/-/lodash.debounce-4.0.8.tgz;downloadfilename=npm/lodash.debounce-4.0.8.tgz;subdir=${BP}/node_modules/lodash.debounce;striplevel=1;name=lodash.debounce \
    ${CABIND_NPM_REGISTRY}/log-symbols/-/log-symbols-7.0.1.tgz;downloadfilename=npm/log-symbols-7.0.1.tgz;subdir=${BP}/node_modules/log-symbols;striplevel=1;name=log-symbols \
    ${CABIND_NPM_REGISTRY}/lowdb/-/lowdb-7.0.1.tgz;downloadfilename=npm/lowdb-7.0.1.tgz;subdir=${BP}/node_modules/lowdb;striplevel=1;name=lowdb \
    ${CABIND_NPM_REGISTRY}/matcher/-/matcher-4.0.0.tgz;downloadfilename=npm/matcher-4.0.0.tgz;subdir=${BP}/node_modules/matcher;striplevel=1;name=matcher \
    ${CABIND_NPM_REGISTRY}/math-intrinsics/-/math-intrinsics-1.1.0.tgz;downloadfilename=npm/math-intrinsics-1.1.0.tgz;subdir=${BP}/node_modules/math-intrinsics;striplevel=1;name=math-intrinsics \
    ${CABIND_NPM_REGISTRY}/media-typer/-/media-typer-1.1.1.tgz;downloadfilename=npm/media-typer-1.1.1.tgz;subdir=${BP}/node_modules/media-typer;striplevel=1;name=media-typer \
    ${CABIND_NPM_REGISTRY}/merge-descriptors/-/merge-descriptors-2.0.0.tgz;downloadfilename=npm/merge-descriptors-2.0.0.tgz;subdir=${BP}/node_modules/merge-descriptors;striplevel=1;name=merge-descriptors \
    ${CABIND_NPM_REGISTRY}/mime-db/-/mime-db-1.54.0.tgz;downloadfilename=npm/mime-db-1.54.0.tgz;subdir=${BP}/node_modules/mime-db;striplevel=1;name=mime-db \
    ${CABIND_NPM_REGISTRY}/mime-types/-/mime-types-3.0.2.tgz;downloadfilename=npm/mime-types-3.0.2.tgz;subdir=${BP}/node_modules/mime-types;striplevel=1;name=mime-types \
    ${CABIND_NPM_REGISTRY}/mimic-function/-/mimic-function-5.0.1.tgz;downloadfilename=npm/mimic-function-5.0.1.tgz;subdir=${BP}/node_modules/mimic-function;striplevel=1;name=mimic-function \
    ${CABIND_NPM_REGISTRY}/mimic-response/-/mimic-response-3.1.0.tgz;downloadfilename=npm/mimic-response-3.1.0.tgz;subdir=${BP}/node_modules/mimic-response;striplevel=1;name=mimic-response \
    ${CABIND_NPM_REGISTRY}/minimist/-/minimist-1.2.8.tgz;downloadfilename=npm/minimist-1.2.8.tgz;subdir=${BP}/node_modules/minimist;striplevel=1;name=minimist \
    ${CABIND_NPM_REGISTRY}/minipass/-/minipass-7.1.3.tgz;downloadfilename=npm/minipass-7.1.3.tgz;subdir=${BP}/node_modules/minipass;striplevel=1;name=minipass \
    ${CABIND_NPM_REGISTRY}/minizlib/-/minizlib-3.1.0.tgz;downloadfilename=npm/minizlib-3.1.0.tgz;subdir=${BP}/node_modules/minizlib;striplevel=1;name=minizlib \
    ${CABIND_NPM_REGISTRY}/mkdirp-classic/-/mkdirp-classic-0.5.3.tgz;downloadfilename=npm/mkdirp-classic-0.5.3.tgz;subdir=${BP}/node_modules/mkdirp-classic;striplevel=1;name=mkdirp-classic \
    ${CABIND_NPM_REGISTRY}/ms/-/ms-2.1.3.tgz;downloadfilename=npm/ms-2.1.3.tgz;subdir=${BP}/node_modules/ms;striplevel=1;name=ms \
    ${CABIND_NPM_REGISTRY}/nan/-/nan-2.30.0.tgz;downloadfilename=npm/nan-2.30.0.tgz;subdir=${BP}/node_modules/nan;striplevel=1;name=nan \
    ${CABIND_NPM_REGISTRY}/nanoid/-/nanoid-5.1.16.tgz;downloadfilename=npm/nanoid-5.1.16.tgz;subdir=${BP}/node_modules/nanoid;striplevel=1;name=nanoid \
    ${CABIND_NPM_REGISTRY}/napi-build-utils/-/napi-build-utils-2.0.0.tgz;downloadfilename=npm/napi-build-utils-2.0.0.tgz;subdir=${BP}/node_modules/napi-build-utils;striplevel=1;name=napi-build-utils \
    ${CABIND_NPM_REGISTRY}/naudiodon/-/naudiodon-2.3.6.tgz;downloadfilename=npm/naudiodon-2.3.6.tgz;subdir=${BP}/node_modules/naudiodon;striplevel=1;name=naudiodon \
    ${CABIND_NPM_REGISTRY}/negotiator/-/negotiator-1.1.0.tgz;downloadfilename=npm/negotiator-1.1.0.tgz;subdir=${BP}/node_modules/negotiator;striplevel=1;name=negotiator \
    ${CABIND_NPM_REGISTRY}/node-abi/-/node-abi-3.107.0.tgz;downloadfilename=npm/node-abi-3.107.0.tgz;subdir=${BP}/node_modules/node-abi;striplevel=1;name=node-abi \
    ${CABIND_NPM_REGISTRY}/node-addon-api/-/node-addon-api-8.9.2.tgz;downloadfilename=npm/node-addon-api-8.9.2.tgz;subdir=${BP}/node_modules/node-addon-api;striplevel=1;name=node-addon-api \
    ${CABIND_NPM_REGISTRY}/node-api-headers/-/node-api-headers-1.9.0.tgz;downloadfilename=npm/node-api-headers-1.9.0.tgz;subdir=${BP}/node_modules/node-api-headers;striplevel=1;name=node-api-headers \
    ${CABIND_NPM_REGISTRY}/node-gyp/-/node-gyp-12.4.0.tgz;downloadfilename=npm/node-gyp-12.4.0.tgz;subdir=${BP}/node_modules/node-gyp;striplevel=1;name=node-gyp \
    ${CABIND_NPM_REGISTRY}/node-llama-cpp/-/node-llama-cpp-3.22.3.tgz;downloadfilename=npm/node-llama-cpp-3.22.3.tgz;subdir=${BP}/node_modules/node-llama-cpp;striplevel=1;name=node-llama-cpp \
    ${CABIND_NPM_REGISTRY}/ansi-regex/-/ansi-regex-5.0.1.tgz;downloadfilename=npm/ansi-regex-5.0.1.tgz;subdir=${BP}/node_modules/node-llama-cpp/node_modules/ansi-regex;striplevel=1;name=node-llama-cpp--ansi-regex \
    ${CABIND_NPM_REGISTRY}/ansi-styles/-/ansi-styles-6.2.3.tgz;downloadfilename=npm/ansi-styles-6.2.3.tgz;subdir=${BP}/node_modules/node-llama-cpp/node_modules/ansi-styles;striplevel=1;name=node-llama-cpp--ansi-styles \
    ${CABIND_NPM_REGISTRY}/chalk/-/chalk-5.6.2.tgz;downloadfilename=npm/chalk-5.6.2.tgz;subdir=${BP}/node_modules/node-llama-cpp/node_modules/chalk;striplevel=1;name=node-llama-cpp--chalk \
    ${CABIND_NPM_REGISTRY}/cliui/-/cliui-8.0.1.tgz;downloadfilename=npm/cliui-8.0.1.tgz;subdir=${BP}/node_modules/node-llama-cpp/node_modules/cliui;striplevel=1;name=node-llama-cpp--cliui \
    ${CABIND_NPM_REGISTRY}/strip-ansi/-/strip-ansi-6.0.1.tgz;downloadfilename=npm/strip-ansi-6.0.1.tgz;subdir=${BP}/node_modules/node-llama-cpp/node_modules/cliui/node_modules/strip-ansi;striplevel=1;name=node-llama-cpp--cliui--strip-ansi \
    ${CABIND_NPM_REGISTRY}/emoji-regex/-/emoji-regex-8.0.0.tgz;downloadfilename=npm/emoji-regex-8.0.0.tgz;subdir=${BP}/node_modules/node-llama-cpp/node_modules/emoji-regex;striplevel=1;name=node-llama-cpp--emoji-regex \
    ${CABIND_NPM_REGISTRY}/is-fullwidth-code-point/-/is-fullwidth-code-point-5.1.0.tgz;downloadfilename=npm/is-fullwidth-code-point-5.1.0.tgz;subdir=${BP}/node_modules/node-llama-cpp/node_modules/is-fullwidth-code-point;striplevel=1;name=node-llama-cpp--is-fullwidth-code-point \
    ${CABIND_NPM_REGISTRY}/slice-ansi/-/slice-ansi-8.0.0.tgz;downloadfilename=npm/slice-ansi-8.0.0.tgz;subdir=${BP}/node_modules/node-llama-cpp/node_modules/slice-ansi;striplevel=1;name=node-llama-cpp--slice-ansi \
    ${CABIND_NPM_REGISTRY}/string-width/-/string-width-4.2.3.tgz;downloadfilename=npm/string-width-4.2.3.tgz;subdir=${BP}/node_modules/node-llama-cpp/node_modules/string-width;striplevel=1;name=node-llama-cpp--string-width \
    ${CABIND_NPM_REGISTRY}/is-fullwidth-code-point/-/is-fullwidth-code-point-3.0.0.tgz;downloadfilename=npm/is-fullwidth-code-point-3.0.0.tgz;subdir=${BP}/node_modules/node-llama-cpp/node_modules/string-width/node_modules/is-fullwidth-code-point;striplevel=1;name=node-llama-cpp--string-width--is-fullwidth-code-point \
    ${CABIND_NPM_REGISTRY}/strip-ansi/-/strip-ansi-6.0.1.tgz;downloadfilename=npm/strip-ansi-6.0.1.tgz;subdir=${BP}/node_modules/node-llama-cpp/node_modules/string-width/node_modules/strip-ansi;striplevel=1;name=node-llama-cpp--string-width--strip-ansi \
    ${CABIND_NPM_REGISTRY}/wrap-ansi/-/wrap-ansi-7.0.0.tgz;downloadfilename=npm/wrap-ansi-7.0.0.tgz;subdir=${BP}/node_modules/node-llama-cpp/node_modules/wrap-ansi;striplevel=1;name=node-llama-cpp--wrap-ansi \
    ${CABIND_NPM_REGISTRY}/ansi-styles/-/ansi-styles-4.3.0.tgz;downloadfilename=npm/ansi-styles-4.3.0.tgz;subdir=${BP}/node_modules/node-llama-cpp/node_modules/wrap-ansi/node_modules/ansi-styles;striplevel=1;name=node-llama-cpp--wrap-ansi--ansi-styles \
    ${CABIND_NPM_REGISTRY}/strip-ansi/-/strip-ansi-6.0.1.tgz;downloadfilename=npm/strip-ansi-6.0.1.tgz;subdir=${BP}/node_modules/node-llama-cpp/node_modules/wrap-ansi/node_modules/strip-ansi;striplevel=1;name=node-llama-cpp--wrap-ansi--strip-ansi \
    ${CABIND_NPM_REGISTRY}/yargs/-/yargs-17.7.3.tgz;downloadfilename=npm/yargs-17.7.3.tgz;subdir=${BP}/node_modules/node-llama-cpp/node_modules/yargs;striplevel=1;name=node-llama-cpp--yargs \
    ${CABIND_NPM_REGISTRY}/nopt/-/nopt-9.0.0.tgz;downloadfilename=npm/nopt-9.0.0.tgz;subdir=${BP}/node_modules/nopt;striplevel=1;name=nopt \
    ${CABIND_NPM_REGISTRY}/object-assign/-/object-assign-4.1.1.tgz;downloadfilename=npm/object-assign-4.1.1.tgz;subdir=${BP}/node_modules/object-assign;striplevel=1;name=object-assign \
    ${CABIND_NPM_REGISTRY}/object-inspect/-/object-inspect-1.14.0.tgz;downloadfilename=npm/object-inspect-1.14.0.tgz;subdir=${BP}/node_modules/object-inspect;striplevel=1;name=object-inspect \
    ${CABIND_NPM_REGISTRY}/object-keys/-/object-keys-1.1.1.tgz;downloadfilename=npm/object-keys-1.1.1.tgz;subdir=${BP}/node_modules/object-keys;striplevel=1;name=object-keys \
    ${CABIND_NPM_REGISTRY}/on-exit-leak-free/-/on-exit-leak-free-2.1.2.tgz;downloadfilename=npm/on-exit-leak-free-2.1.2.tgz;subdir=${BP}/node_modules/on-exit-leak-free;striplevel=1;name=on-exit-leak-free \
    ${CABIND_NPM_REGISTRY}/on-finished/-/on-finished-2.4.2.tgz;downloadfilename=npm/on-finished-2.4.2.tgz;subdir=${BP}/node_modules/on-finished;striplevel=1;name=on-finished \
    ${CABIND_NPM_REGISTRY}/once/-/once-1.4.0.tgz;downloadfilename=npm/once-1.4.0.tgz;subdir=${BP}/node_modules/once;striplevel=1;name=once \
    ${CABIND_NPM_REGISTRY}/onnxruntime-common/-/onnxruntime-common-1.31.1.tgz;downloadfilename=npm/onnxruntime-common-1.31.1.tgz;subdir=${BP}/node_modules/onnxruntime-common;striplevel=1;name=onnxruntime-common \
    ${CABIND_NPM_REGISTRY}/onnxruntime-node/-/onnxruntime-node-1.31.1.tgz;downloadfilename=npm/onnxruntime-node-1.31.1.tgz;subdir=${BP}/node_modules/onnxruntime-node;striplevel=1;name=onnxruntime-node \
    ${CABIND_NPM_REGISTRY}/opencc-js/-/opencc-js-1.4.2.tgz;downloadfilename=npm/opencc-js-1.4.2.tgz;subdir=${BP}/node_modules/opencc-js;striplevel=1;name=opencc-js \
    ${CABIND_NPM_REGISTRY}/ora/-/ora-9.4.1.tgz;downloadfilename=npm/ora-9.4.1.tgz;subdir=${BP}/node_modules/ora;striplevel=1;name=ora \
    ${CABIND_NPM_REGISTRY}/chalk/-/chalk-5.6.2.tgz;downloadfilename=npm/chalk-5.6.2.tgz;subdir=${BP}/node_modules/ora/node_modules/chalk;striplevel=1;name=ora--chalk \
    ${CABIND_NPM_REGISTRY}/cli-cursor/-/cli-cursor-5.0.0.tgz;downloadfilename=npm/cli-cursor-5.0.0.tgz;subdir=${BP}/node_modules/ora/node_modules/cli-cursor;striplevel=1;name=ora--cli-cursor \
    ${CABIND_NPM_REGISTRY}/cli-spinners/-/cli-spinners-3.4.0.tgz;downloadfilename=npm/cli-spinners-3.4.0.tgz;subdir=${BP}/node_modules/ora/node_modules/cli-spinners;striplevel=1;name=ora--cli-spinners \
    ${CABIND_NPM_REGISTRY}/onetime/-/onetime-7.0.0.tgz;downloadfilename=npm/onetime-7.0.0.tgz;subdir=${BP}/node_modules/ora/node_modules/onetime;striplevel=1;name=ora--onetime \
    ${CABIND_NPM_REGISTRY}/restore-cursor/-/restore-cursor-5.1.0.tgz;downloadfilename=npm/restore-cursor-5.1.0.tgz;subdir=${BP}/node_modules/ora/node_modules/restore-cursor;striplevel=1;name=ora--restore-cursor \
    ${CABIND_NPM_REGISTRY}/parse-ms/-/parse-ms-4.0.0.tgz;downloadfilename=npm/parse-ms-4.0.0.tgz;subdir=${BP}/node_modules/parse-ms;striplevel=1;name=parse-ms \
    ${CABIND_NPM_REGISTRY}/parseurl/-/parseurl-1.3.3.tgz;downloadfilename=npm/parseurl-1.3.3.tgz;subdir=${BP}/node_modules/parseurl;striplevel=1;name=parseurl \
    ${CABIND_NPM_REGISTRY}/path-key/-/path-key-3.1.1.tgz;downloadfilename=npm/path-key-3.1.1.tgz;subdir=${BP}/node_modules/path-key;striplevel=1;name=path-key \
    ${CABIND_NPM_REGISTRY}/path-to-regexp/-/path-to-regexp-8.4.2.tgz;downloadfilename=npm/path-to-regexp-8.4.2.tgz;subdir=${BP}/node_modules/path-to-regexp;striplevel=1;name=path-to-regexp \
    ${CABIND_NPM_REGISTRY}/picomatch/-/picomatch-4.0.7.tgz;downloadfilename=npm/picomatch-4.0.7.tgz;subdir=${BP}/node_modules/picomatch;striplevel=1;name=picomatch \
    ${CABIND_NPM_REGISTRY}/pino/-/pino-10.4.0.tgz;downloadfilename=npm/pino-10.4.0.tgz;subdir=${BP}/node_modules/pino;striplevel=1;name=pino \
    ${CABIND_NPM_REGISTRY}/pino-abstract-transport/-/pino-abstract-transport-3.0.0.tgz;downloadfilename=npm/pino-abstract-transport-3.0.0.tgz;subdir=${BP}/node_modules/pino-abstract-transport;striplevel=1;name=pino-abstract-transport \
    ${CABIND_NPM_REGISTRY}/pino-std-serializers/-/pino-std-serializers-7.1.0.tgz;downloadfilename=npm/pino-std-serializers-7.1.0.tgz;subdir=${BP}/node_modules/pino-std-serializers;striplevel=1;name=pino-std-serializers \
    ${CABIND_NPM_REGISTRY}/pinyin-pro/-/pinyin-pro-3.29.5.tgz;downloadfilename=npm/pinyin-pro-3.29.5.tgz;subdir=${BP}/node_modules/pinyin-pro;striplevel=1;name=pinyin-pro \
    ${CABIND_NPM_REGISTRY}/pkce-challenge/-/pkce-challenge-5.0.2.tgz;downloadfilename=npm/pkce-challenge-5.0.2.tgz;subdir=${BP}/node_modules/pkce-challenge;striplevel=1;name=pkce-challenge \
    ${CABIND_NPM_REGISTRY}/prebuild-install/-/prebuild-install-7.1.3.tgz;downloadfilename=npm/prebuild-install-7.1.3.tgz;subdir=${BP}/node_modules/prebuild-install;striplevel=1;name=prebuild-install \
    ${CABIND_NPM_REGISTRY}/pretty-bytes/-/pretty-bytes-6.1.1.tgz;downloadfilename=npm/pretty-bytes-6.1.1.tgz;subdir=${BP}/node_modules/pretty-bytes;striplevel=1;name=pretty-bytes \
    ${CABIND_NPM_REGISTRY}/pretty-ms/-/pretty-ms-9.3.1.tgz;downloadfilename=npm/pretty-ms-9.3.1.tgz;subdir=${BP}/node_modules/pretty-ms;striplevel=1;name=pretty-ms \
    ${CABIND_NPM_REGISTRY}/proc-log/-/proc-log-6.1.0.tgz;downloadfilename=npm/proc-log-6.1.0.tgz;subdir=${BP}/node_modules/proc-log;striplevel=1;name=proc-log \
    ${CABIND_NPM_REGISTRY}/process-warning/-/process-warning-5.1.1.tgz;downloadfilename=npm/process-warning-5.1.1.tgz;subdir=${BP}/node_modules/process-warning;striplevel=1;name=process-warning \
    ${CABIND_NPM_REGISTRY}/proper-lockfile/-/proper-lockfile-4.1.2.tgz;downloadfilename=npm/proper-lockfile-4.1.2.tgz;subdir=${BP}/node_modules/proper-lockfile;striplevel=1;name=proper-lockfile \
    ${CABIND_NPM_REGISTRY}/retry/-/retry-0.12.0.tgz;downloadfilename=npm/retry-0.12.0.tgz;subdir=${BP}/node_modules/proper-lockfile/node_modules/retry;striplevel=1;name=proper-lockfile--retry \
    ${CABIND_NPM_REGISTRY}/signal-exit/-/signal-exit-3.0.7.tgz;downloadfilename=npm/signal-exit-3.0.7.tgz;subdir=${BP}/node_modules/proper-lockfile/node_modules/signal-exit;striplevel=1;name=proper-lockfile--signal-exit \
    ${CABIND_NPM_REGISTRY}/proxy-addr/-/proxy-addr-2.0.8.tgz;downloadfilename=npm/proxy-addr-2.0.8.tgz;subdir=${BP}/node_modules/proxy-addr;striplevel=1;name=proxy-addr \
    ${CABIND_NPM_REGISTRY}/pump/-/pump-3.0.4.tgz;downloadfilename=npm/pump-3.0.4.tgz;subdir=${BP}/node_modules/pump;striplevel=1;name=pump \
    ${CABIND_NPM_REGISTRY}/quick-format-unescaped/-/quick-format-unescaped-4.0.4.tgz;downloadfilename=npm/quick-format-unescaped-4.0.4.tgz;subdir=${BP}/node_modules/quick-format-unescaped;striplevel=1;name=quick-format-unescaped \
    ${CABIND_NPM_REGISTRY}/range-parser/-/range-parser-1.3.0.tgz;downloadfilename=npm/range-parser-1.3.0.tgz;subdir=${BP}/node_modules/range-parser;striplevel=1;name=range-parser \
    ${CABIND_NPM_REGISTRY}/raw-body/-/raw-body-3.0.2.tgz;downloadfilename=npm/raw-body-3.0.2.tgz;subdir=${BP}/node_modules/raw-body;striplevel=1;name=raw-body \
    ${CABIND_NPM_REGISTRY}/rc/-/rc-1.2.8.tgz;downloadfilename=npm/rc-1.2.8.tgz;subdir=${BP}/node_modules/rc;striplevel=1;name=rc \
    ${CABIND_NPM_REGISTRY}/ini/-/ini-1.3.8.tgz;downloadfilename=npm/ini-1.3.8.tgz;subdir=${BP}/node_modules/rc/node_modules/ini;striplevel=1;name=rc--ini \
    ${CABIND_NPM_REGISTRY}/readable-stream/-/readable-stream-3.6.2.tgz;downloadfilename=npm/readable-stream-3.6.2.tgz;subdir=${BP}/node_modules/readable-stream;striplevel=1;name=readable-stream \
    ${CABIND_NPM_REGISTRY}/real-require/-/real-require-1.0.0.tgz;downloadfilename=npm/real-require-1.0.0.tgz;subdir=${BP}/node_modules/real-require;striplevel=1;name=real-require \
    ${CABIND_NPM_REGISTRY}/require-directory/-/require-directory-2.1.1.tgz;downloadfilename=npm/require-directory-2.1.1.tgz;subdir=${BP}/node_modules/require-directory;striplevel=1;name=require-directory \
    ${CABIND_NPM_REGISTRY}/require-from-string/-/require-from-string-2.0.2.tgz;downloadfilename=npm/require-from-string-2.0.2.tgz;subdir=${BP}/node_modules/require-from-string;striplevel=1;name=require-from-string \
    ${CABIND_NPM_REGISTRY}/retry/-/retry-0.13.1.tgz;downloadfilename=npm/retry-0.13.1.tgz;subdir=${BP}/node_modules/retry;striplevel=1;name=retry \
    ${CABIND_NPM_REGISTRY}/router/-/router-2.3.0.tgz;downloadfilename=npm/router-2.3.0.tgz;subdir=${BP}/node_modules/router;striplevel=1;name=router \
    ${CABIND_NPM_REGISTRY}/safe-buffer/-/safe-buffer-5.2.1.tgz;downloadfilename=npm/safe-buffer-5.2.1.tgz;subdir=${BP}/node_modules/safe-buffer;striplevel=1;name=safe-buffer \
    ${CABIND_NPM_REGISTRY}/safe-stable-stringify/-/safe-stable-stringify-2.5.0.tgz;downloadfilename=npm/safe-stable-stringify-2.5.0.tgz;subdir=${BP}/node_modules/safe-stable-stringify;striplevel=1;name=safe-stable-stringify \
    ${CABIND_NPM_REGISTRY}/safer-buffer/-/safer-buffer-2.1.2.tgz;downloadfilename=npm/safer-buffer-2.1.2.tgz;subdir=${BP}/node_modules/safer-buffer;striplevel=1;name=safer-buffer \
    ${CABIND_NPM_REGISTRY}/sax/-/sax-1.8.1.tgz;downloadfilename=npm/sax-1.8.1.tgz;subdir=${BP}/node_modules/sax;striplevel=1;name=sax \
    ${CABIND_NPM_REGISTRY}/segfault-handler/-/segfault-handler-1.3.0.tgz;downloadfilename=npm/segfault-handler-1.3.0.tgz;subdir=${BP}/node_modules/segfault-handler;striplevel=1;name=segfault-handler \
    ${CABIND_NPM_REGISTRY}/semver/-/semver-7.8.1.tgz;downloadfilename=npm/semver-7.8.1.tgz;subdir=${BP}/node_modules/semver;striplevel=1;name=semver \
    ${CABIND_NPM_REGISTRY}/send/-/send-1.2.1.tgz;downloadfilename=npm/send-1.2.1.tgz;subdir=${BP}/node_modules/send;striplevel=1;name=send \
    ${CABIND_NPM_REGISTRY}/serialize-error/-/serialize-error-8.1.0.tgz;downloadfilename=npm/serialize-error-8.1.0.tgz;subdir=${BP}/node_modules/serialize-error;striplevel=1;name=serialize-error \
    ${CABIND_NPM_REGISTRY}/serve-static/-/serve-static-2.2.1.tgz;downloadfilename=npm/serve-static-2.2.1.tgz;subdir=${BP}/node_modules/serve-static;striplevel=1;name=serve-static \
    ${CABIND_NPM_REGISTRY}/setprototypeof/-/setprototypeof-1.2.0.tgz;downloadfilename=npm/setprototypeof-1.2.0.tgz;subdir=${BP}/node_modules/setprototypeof;striplevel=1;name=setprototypeof \
    ${CABIND_NPM_REGISTRY}/shebang-command/-/shebang-command-2.0.0.tgz;downloadfilename=npm/shebang-command-2.0.0.tgz;subdir=${BP}/node_modules/shebang-command;striplevel=1;name=shebang-command \
    ${CABIND_NPM_REGISTRY}/shebang-regex/-/shebang-regex-3.0.0.tgz;downloadfilename=npm/shebang-regex-3.0.0.tgz;subdir=${BP}/node_modules/shebang-regex;striplevel=1;name=shebang-regex \
    ${CABIND_NPM_REGISTRY}/side-channel/-/side-channel-1.1.1.tgz;downloadfilename=npm/side-channel-1.1.1.tgz;subdir=${BP}/node_modules/side-channel;striplevel=1;name=side-channel \
    ${CABIND_NPM_REGISTRY}/side-channel-list/-/side-channel-list-1.0.1.tgz;downloadfilename=npm/side-channel-list-1.0.1.tgz;subdir=${BP}/node_modules/side-channel-list;striplevel=1;name=side-channel-list \
    ${CABIND_NPM_REGISTRY}/side-channel-map/-/side-channel-map-1.0.1.tgz;downloadfilename=npm/side-channel-map-1.0.1.tgz;subdir=${BP}/node_modules/side-channel-map;striplevel=1;name=side-channel-map \
    ${CABIND_NPM_REGISTRY}/side-channel-weakmap/-/side-channel-weakmap-1.0.2.tgz;downloadfilename=npm/side-channel-weakmap-1.0.2.tgz;subdir=${BP}/node_modules/side-channel-weakmap;striplevel=1;name=side-channel-weakmap \
    ${CABIND_NPM_REGISTRY}/signal-exit/-/signal-exit-4.1.0.tgz;downloadfilename=npm/signal-exit-4.1.0.tgz;subdir=${BP}/node_modules/signal-exit;striplevel=1;name=signal-exit \
    ${CABIND_NPM_REGISTRY}/simple-concat/-/simple-concat-1.0.1.tgz;downloadfilename=npm/simple-concat-1.0.1.tgz;subdir=${BP}/node_modules/simple-concat;striplevel=1;name=simple-concat \
    ${CABIND_NPM_REGISTRY}/simple-get/-/simple-get-4.0.1.tgz;downloadfilename=npm/simple-get-4.0.1.tgz;subdir=${BP}/node_modules/simple-get;striplevel=1;name=simple-get \
    ${CABIND_NPM_REGISTRY}/simple-git/-/simple-git-4.3.0.tgz;downloadfilename=npm/simple-git-4.3.0.tgz;subdir=${BP}/node_modules/simple-git;striplevel=1;name=simple-git \
    ${CABIND_NPM_REGISTRY}/sleep-promise/-/sleep-promise-9.1.0.tgz;downloadfilename=npm/sleep-promise-9.1.0.tgz;subdir=${BP}/node_modules/sleep-promise;striplevel=1;name=sleep-promise \
    ${CABIND_NPM_REGISTRY}/slice-ansi/-/slice-ansi-7.1.2.tgz;downloadfilename=npm/slice-ansi-7.1.2.tgz;subdir=${BP}/node_modules/slice-ansi;striplevel=1;name=slice-ansi \
    ${CABIND_NPM_REGISTRY}/ansi-styles/-/ansi-styles-6.2.3.tgz;downloadfilename=npm/ansi-styles-6.2.3.tgz;subdir=${BP}/node_modules/slice-ansi/node_modules/ansi-styles;striplevel=1;name=slice-ansi--ansi-styles \
    ${CABIND_NPM_REGISTRY}/is-fullwidth-code-point/-/is-fullwidth-code-point-5.1.0.tgz;downloadfilename=npm/is-fullwidth-code-point-5.1.0.tgz;subdir=${BP}/node_modules/slice-ansi/node_modules/is-fullwidth-code-point;striplevel=1;name=slice-ansi--is-fullwidth-code-point \
    ${CABIND_NPM_REGISTRY}/socketcan/-/socketcan-4.0.7.tgz;downloadfilename=npm/socketcan-4.0.7.tgz;subdir=${BP}/node_modules/socketcan;striplevel=1;name=socketcan \
    ${CABIND_NPM_REGISTRY}/sonic-boom/-/sonic-boom-4.2.1.tgz;downloadfilename=npm/sonic-boom-4.2.1.tgz;subdir=${BP}/node_modules/sonic-boom;striplevel=1;name=sonic-boom \
    ${CABIND_NPM_REGISTRY}/split2/-/split2-4.2.0.tgz;downloadfilename=npm/split2-4.2.0.tgz;subdir=${BP}/node_modules/split2;striplevel=1;name=split2 \
    ${CABIND_NPM_REGISTRY}/statuses/-/statuses-2.0.2.tgz;downloadfilename=npm/statuses-2.0.2.tgz;subdir=${BP}/node_modules/statuses;striplevel=1;name=statuses \
    ${CABIND_NPM_REGISTRY}/stdin-discarder/-/stdin-discarder-0.3.2.tgz;downloadfilename=npm/stdin-discarder-0.3.2.tgz;subdir=${BP}/node_modules/stdin-discarder;striplevel=1;name=stdin-discarder \
    ${CABIND_NPM_REGISTRY}/stdout-update/-/stdout-update-4.0.1.tgz;downloadfilename=npm/stdout-update-4.0.1.tgz;subdir=${BP}/node_modules/stdout-update;striplevel=1;name=stdout-update \
    ${CABIND_NPM_REGISTRY}/ansi-escapes/-/ansi-escapes-6.2.1.tgz;downloadfilename=npm/ansi-escapes-6.2.1.tgz;subdir=${BP}/node_modules/stdout-update/node_modules/ansi-escapes;striplevel=1;name=stdout-update--ansi-escapes \
    ${CABIND_NPM_REGISTRY}/ansi-styles/-/ansi-styles-6.2.3.tgz;downloadfilename=npm/ansi-styles-6.2.3.tgz;subdir=${BP}/node_modules/stdout-update/node_modules/ansi-styles;striplevel=1;name=stdout-update--ansi-styles \
    ${CABIND_NPM_REGISTRY}/string-width/-/string-width-7.2.0.tgz;downloadfilename=npm/string-width-7.2.0.tgz;subdir=${BP}/node_modules/stdout-update/node_modules/string-width;striplevel=1;name=stdout-update--string-width \
    ${CABIND_NPM_REGISTRY}/steno/-/steno-4.0.2.tgz;downloadfilename=npm/steno-4.0.2.tgz;subdir=${BP}/node_modules/steno;striplevel=1;name=steno \
    ${CABIND_NPM_REGISTRY}/string_decoder/-/string_decoder-1.4.0.tgz;downloadfilename=npm/string_decoder-1.4.0.tgz;subdir=${BP}/node_modules/string_decoder;striplevel=1;name=string_decoder \
    ${CABIND_NPM_REGISTRY}/string-width/-/string-width-8.3.0.tgz;downloadfilename=npm/string-width-8.3.0.tgz;subdir=${BP}/node_modules/string-width;striplevel=1;name=string-width \
    ${CABIND_NPM_REGISTRY}/strip-ansi/-/strip-ansi-7.2.0.tgz;downloadfilename=npm/strip-ansi-7.2.0.tgz;subdir=${BP}/node_modules/strip-ansi;striplevel=1;name=strip-ansi \
    ${CABIND_NPM_REGISTRY}/strip-json-comments/-/strip-json-comments-2.0.1.tgz;downloadfilename=npm/strip-json-comments-2.0.1.tgz;subdir=${BP}/node_modules/strip-json-comments;striplevel=1;name=strip-json-comments \
    ${CABIND_NPM_REGISTRY}/tar/-/tar-7.5.24.tgz;downloadfilename=npm/tar-7.5.24.tgz;subdir=${BP}/node_modules/tar;striplevel=1;name=tar \
    ${CABIND_NPM_REGISTRY}/tar-fs/-/tar-fs-2.1.6.tgz;downloadfilename=npm/tar-fs-2.1.6.tgz;subdir=${BP}/node_modules/tar-fs;striplevel=1;name=tar-fs \
    ${CABIND_NPM_REGISTRY}/chownr/-/chownr-1.1.4.tgz;downloadfilename=npm/chownr-1.1.4.tgz;subdir=${BP}/node_modules/tar-fs/node_modules/chownr;striplevel=1;name=tar-fs--chownr \
    ${CABIND_NPM_REGISTRY}/tar-stream/-/tar-stream-2.2.0.tgz;downloadfilename=npm/tar-stream-2.2.0.tgz;subdir=${BP}/node_modules/tar-stream;striplevel=1;name=tar-stream \
    ${CABIND_NPM_REGISTRY}/thread-stream/-/thread-stream-4.2.1.tgz;downloadfilename=npm/thread-stream-4.2.1.tgz;subdir=${BP}/node_modules/thread-stream;striplevel=1;name=thread-stream \
    ${CABIND_NPM_REGISTRY}/tinyglobby/-/tinyglobby-0.2.17.tgz;downloadfilename=npm/tinyglobby-0.2.17.tgz;subdir=${BP}/node_modules/tinyglobby;striplevel=1;name=tinyglobby \
    ${CABIND_NPM_REGISTRY}/toidentifier/-/toidentifier-1.0.1.tgz;downloadfilename=npm/toidentifier-1.0.1.tgz;subdir=${BP}/node_modules/toidentifier;striplevel=1;name=toidentifier \
    ${CABIND_NPM_REGISTRY}/tunnel-agent/-/tunnel-agent-0.6.0.tgz;downloadfilename=npm/tunnel-agent-0.6.0.tgz;subdir=${BP}/node_modules/tunnel-agent;striplevel=1;name=tunnel-agent \
    ${CABIND_NPM_REGISTRY}/type-fest/-/type-fest-0.20.2.tgz;downloadfilename=npm/type-fest-0.20.2.tgz;subdir=${BP}/node_modules/type-fest;striplevel=1;name=type-fest \
    ${CABIND_NPM_REGISTRY}/type-is/-/type-is-2.1.0.tgz;downloadfilename=npm/type-is-2.1.0.tgz;subdir=${BP}/node_modules/type-is;striplevel=1;name=type-is \
    ${CABIND_NPM_REGISTRY}/typescript/-/typescript-5.9.3.tgz;downloadfilename=npm/typescript-5.9.3.tgz;subdir=${BP}/node_modules/typescript;striplevel=1;name=typescript \
    ${CABIND_NPM_REGISTRY}/undici/-/undici-6.29.2.tgz;downloadfilename=npm/undici-6.29.2.tgz;subdir=${BP}/node_modules/undici;striplevel=1;name=undici \
    ${CABIND_NPM_REGISTRY}/undici-types/-/undici-types-6.21.0.tgz;downloadfilename=npm/undici-types-6.21.0.tgz;subdir=${BP}/node_modules/undici-types;striplevel=1;name=undici-types \
    ${CABIND_NPM_REGISTRY}/universalify/-/universalify-2.0.1.tgz;downloadfilename=npm/universalify-2.0.1.tgz;subdir=${BP}/node_modules/universalify;striplevel=1;name=universalify \
    ${CABIND_NPM_REGISTRY}/unpipe/-/unpipe-1.0.0.tgz;downloadfilename=npm/unpipe-1.0.0.tgz;subdir=${BP}/node_modules/unpipe;striplevel=1;name=unpipe \
    ${CABIND_NPM_REGISTRY}/url-join/-/url-join-4.0.1.tgz;downloadfilename=npm/url-join-4.0.1.tgz;subdir=${BP}/node_modules/url-join;striplevel=1;name=url-join \
    ${CABIND_NPM_REGISTRY}/util-deprecate/-/util-deprecate-1.0.2.tgz;downloadfilename=npm/util-deprecate-1.0.2.tgz;subdir=${BP}/node_modules/util-deprecate;striplevel=1;name=util-deprecate \
    ${CABIND_NPM_REGISTRY}/validate-npm-package-name/-/validate-npm-package-name-7.0.2.tgz;downloadfilename=npm/validate-npm-package-name-7.0.2.tgz;subdir=${BP}/node_modules/validate-npm-package-name;striplevel=1;name=validate-npm-package-name \
    ${CABIND_NPM_REGISTRY}/vary/-/vary-1.1.2.tgz;downloadfilename=npm/vary-1.1.2.tgz;subdir=${BP}/node_modules/vary;striplevel=1;name=vary \
    ${CABIND_NPM_REGISTRY}/which/-/which-6.0.1.tgz;downloadfilename=npm/which-6.0.1.tgz;subdir=${BP}/node_modules/which;striplevel=1;name=which \
    ${CABIND_NPM_REGISTRY}/wrappy/-/wrappy-1.0.2.tgz;downloadfilename=npm/wrappy-1.0.2.tgz;subdir=${BP}/node_modules/wrappy;striplevel=1;name=wrappy \
    ${CABIND_NPM_REGISTRY}/xml2js/-/xml2js-0.6.2.tgz;downloadfilename=npm/xml2js-0.6.2.tgz;subdir=${BP}/node_modules/xml2js;striplevel=1;name=xml2js \
    ${CABIND_NPM_REGISTRY}/xmlbuilder/-/xmlbuilder-11.0.1.tgz;downloadfilename=npm/xmlbuilder-11.0.1.tgz;subdir=${BP}/node_modules/xmlbuilder;striplevel=1;name=xmlbuilder \
    ${CABIND_NPM_REGISTRY}/y18n/-/y18n-5.0.8.tgz;downloadfilename=npm/y18n-5.0.8.tgz;subdir=${BP}/node_modules/y18n;striplevel=1;name=y18n \
    ${CABIND_NPM_REGISTRY}/yallist/-/yallist-5.0.0.tgz;downloadfilename=npm/yallist-5.0.0.tgz;subdir=${BP}/node_modules/yallist;striplevel=1;name=yallist \
    ${CABIND_NPM_REGISTRY}/yaml/-/yaml-2.9.1.tgz;downloadfilename=npm/yaml-2.9.1.tgz;subdir=${BP}/node_modules/yaml;striplevel=1;name=yaml \
    ${CABIND_NPM_REGISTRY}/yargs-parser/-/yargs-parser-21.1.1.tgz;downloadfilename=npm/yargs-parser-21.1.1.tgz;subdir=${BP}/node_modules/yargs-parser;striplevel=1;name=yargs-parser \
    ${CABIND_NPM_REGISTRY}/yoctocolors/-/yoctocolors-2.2.0.tgz;downloadfilename=npm/yoctocolors-2.2.0.tgz;subdir=${BP}/node_modules/yoctocolors;striplevel=1;name=yoctocolors \
    ${CABIND_NPM_REGISTRY}/zod/-/zod-4.6.7.tgz;downloadfilename=npm/zod-4.6.7.tgz;subdir=${BP}/node_modules/zod;striplevel=1;name=zod \
    ${CABIND_NPM_REGISTRY}/zod-to-json-schema/-/zod-to-json-schema-3.25.2.tgz;downloadfilename=npm/zod-to-json-schema-3.25.2.tgz;subdir=${BP}/node_modules/zod-to-json-schema;striplevel=1;name=zod-to-json-schema \
"

SRC_URI[hono--node-server.sha512sum] = "fc6ba74828a684928c9afde3444cece6a9350e55b18c44edcb196ab1005212c1bb2d451e5690f6544c2b0ec0aa5388dd79d468767849a4e1d6ffae22ba09d08b"
SRC_URI[huggingface--jinja.sha512sum] = "8ccd7b32a162972d62c93ff52c3debe70f3f0998b26a9541d3eeef3b0e3c3df56dcf22ac5d2b661c4e23553c83003d394eabf7ba7d71ad2f482d4535ba040061"
SRC_URI[huggingface--tokenizers.sha512sum] = "2e274c1ded45a5c4981f8bdc4a35e8a1d6b7e290b433c9b58260cebfb4908ba22ffa26f5cd7ec9dec1c1082f7fdc53c2927da4d5be79167795a8c471aebf7da6"
SRC_URI[isaacs--fs-minipass.sha512sum] = "c209bd1219768e97aa3f7cf0ffb9a8de4447169e4c10386a01dc32d5f4c69070309e418e56c829bd084bf01e67d6a95bd358d5de7fdb23465f669e65580d64e3"
SRC_URI[kwsites--file-exists.sha512sum] = "9bdff9606475f25230c52143c1f137a00edb5aeabd91d6aeeae80de07dab25eca115065c1bd020487910b520f5e5af16bd381fcfd6a291932b28f1ef6e9a858b"
SRC_URI[kwsites--promise-deferred.sha512sum] = "19a1d89be7343bd323651bb4a278060516e29eef2054031dd946638e2ea3566a8ab5996e667a6d5c65a1cf513c8fc0f61c9ddfff2331280502d1bfb9ef09dc23"
SRC_URI[modelcontextprotocol--sdk.sha512sum] = "4bab517874daf5147c598627a1f14f9cb1b89ea29601057a3aca38e7ae4744c68f7f4530c0c9df8ccd5233eef0c155a19e57974f1b9fd02d42e8202a52313dd3"
SRC_URI[modelcontextprotocol--sdk--content-type.sha512sum] = "9d38ea7dc045122a4a7570afe180d05827e670b64a9bcd65745d29028a53bf2ac51956dc47a3ff54001de46ecdfb4b53afc42a894d2d15a743e852b836d27038"
SRC_URI[node-llama-cpp--linux-arm64.sha512sum] = "81f8155cc8b6a6d89cb37789fbb882f8c460bcbde1aea7143d669e7d7c8ebdb6a6d60213ebfa123dd353b7a3827ffc8b69bd286c2567756d46c33c9f9122f3ef"
SRC_URI[pinojs--redact.sha512sum] = "93610d9e606e804febcd07c471d58770263efc533754bcc7f5c604b1b76ca2aaefcc029185465e44d84066f07c3a2b502754c179ddf2a96b5d8f34bac09281c2"
SRC_URI[simple-git--args-pathspec.sha512sum] = "12d317e978d15926acb46d92764992401c8fb49f5dc7f3488e71dba503c262deb68f84664b1e6b80b4c6a70d180a3179875f758193a605f85e393db771148577"
SRC_URI[simple-git--argv-parser.sha512sum] = "935be30a6174e105c39e72d8dd45ef724d531b368f2f52b2f564ac5feda1879611296ee69988d4332d5b22d65371f0b94c90f1d5349c22144d9361c0382c8f3f"
SRC_URI[tinyhttp--content-disposition.sha512sum] = "e4a73908cd98b27def4d302b06cdaf11252dd0042259903ceb27354c8dc1fa5c579ad12ad77dc2d67c5734e827ce1ae2bdd3d9221df32e3e600e7663a0b2f918"
SRC_URI[types--node.sha512sum] = "ea8601022e62920e0f97e906b2862d6b050c053db364c0af3cd17ba552e71d97ddd737f7f034625a7fe04f4d51602754aa4bfb161afe0bda2de3fb5bfb6b15bc"
SRC_URI[abbrev.sha512sum] = "6b5c1f97268bd2d1ed25298b48e5726d8872db6bd18a1e1e76e861ae472382b5869d17eb66da2f2761518f1b93b64923e3b3bf6da7f447ce905393ae629cfc7c"
SRC_URI[accepts.sha512sum] = "e5cbe0e82b4ac1f81d995a98d562225ca7374356e446a18b8bed96ffa6a8fba63b82efd10b046e021184ce1e41e0a96ccd2b932e0658baa16aa396c89a334a9e"
SRC_URI[adm-zip.sha512sum] = "5f0ae36bc9f1f5ee68d8dd66cb80ec28278aa5dae7002cabd70b5b3f1043806ccaccac84f6446d04503c99695d23e455943ec205935663fc10dbec9dc0e47a91"
SRC_URI[ajv.sha512sum] = "3e55cf78458c5cc67bb0f60e1ea983c8227371f36b52bddf18d2ad7b35f5e3291738422fc8af3577eab2771f3d298e4eef514a30f690daf05f04523934747adc"
SRC_URI[ajv-formats.sha512sum] = "f2252a979d04511fae51c7514371c3a9ae84572a3776870bf20e5627714d7169aeeb621b90652e7bfa44c8b056f1518a2ae7133e0a9e92ce1f214d43038ca8c1"
SRC_URI[ansi-regex.sha512sum] = "5d9e5aa5bceb7826d748ac0f8c9b2dbbc474cce8b6e3bc375d8c16c6dc015e0a59ac2c9cd4a6bba7dff163403dfdd88c7b09876c42b3f8522b6966845a394de6"
SRC_URI[ansi-styles.sha512sum] = "cdb07dac22404f5adb8e25436f686a2851cd60bc60b64f0d511c59dc86700f717a36dc5b5d94029e74a2d4b931f880e885d3e5169db6db05402c885e64941212"
SRC_URI[async-function.sha512sum] = "86c535f007bc0834d1e8a82ef4361fd046c2aff6b98862f4af2b500e86d471da5838aa2493c2c48d5a619d7903920a62d30615b2aad7b8fd1b67125a4ea760a0"
SRC_URI[async-generator-function.sha512sum] = "f8d01736a802ac1f79c9ae12afaea2d422f686a2d5724024ef1c1161675c9b7f7f10b43a60d9f56b0e6bd1b750b6a359810a445b3739c9cfe281773b68be522c"
SRC_URI[async-retry.sha512sum] = "c1faff8ecb70f71362ff4b5e307ad15bb76ccf72ede4046160d6767b0a5a76785a229e666c02e13803fe10076c0bbb7867ac2ab0356ff7e5ba826d4393d984cb"
SRC_URI[atomic-sleep.sha512sum] = "90d3a30ea021ee9c745d6348fb841bce8891fe74e41c058db9ddaebe726ab83d7fc796bb11064c253d00733a8ad109faee863f4d34352db50a6a3669a7723db5"
SRC_URI[base64-js.sha512sum] = "00aa5a6251e7f2de1255b3870b2f9be7e28a82f478bebb03f2f6efadb890269b3b7ca0d3923903af2ea38b4ad42630b49336cd78f2f0cf1abc8b2a68e35a9e58"
SRC_URI[better-sqlite3.sha512sum] = "76af40b40a608393c616d0733c54819771d94231e893981a40233ace1d989346929830acd426e7548f3f1e001242434ab16169b1e20ef5b7a0e71c696216c87c"
SRC_URI[bindings.sha512sum] = "a76abfb7f9a1bee3a3fd478b955eb9eba183fe0ba8c25af4847c42948d16f66ecc59890bd45d212e8fb401ec6cf4748f0ad4754974344c3dcc30aad765a8db89"
SRC_URI[bl.sha512sum] = "d56d3b70cf604ba0dc2e97ab65f1528fe6d62ed68f1923875a13e21b35e6bd525b44b746f36b07fca9fc12d5b556a595039e0029fda1e64e416e721bc05de1eb"
SRC_URI[body-parser.sha512sum] = "21f93529c2ebc5a1add6871c41a81034534d3aa46dd4b16e7a11271c7cc1f19e9c460231454d5305a888b14882740fa0cb93cbed8d485f7d4334a9119b1b578d"
SRC_URI[body-parser--qs.sha512sum] = "6efa42d7f140c82b3d378ccea2ee527ca1dfcb31270da74dbaca4c98128553b7a7c54e8cc760ccb438576af06cd86dd20b54a9c8384990e93922720830c124b3"
SRC_URI[buffer.sha512sum] = "10773220f050e0148696f8c1d7a9392a0009dbb088b0763fd8906609145ea38f32f6b43731a533597dca56505ae14eccc97d361dd563d0aec2dd6681de3bbb15"
SRC_URI[bytes.sha512sum] = "fcd7fb4f2cd3c7a4b7c9124e6ce015efde7aafc72bdbe3a3f000b976df3048fdc1400a1e5f9f0da07c8253c3fccc690d5d2b634d28ba7f33ba174a4175c61b12"
SRC_URI[call-bind-apply-helpers.sha512sum] = "4a9d5a6e52748af0e44b38dc68977112e9cde7f5ef92c149dac30115fabac74af285057fd9bfcac057b6d5c329987b4f3928a3f0af7dff049fa04b9339b9ae31"
SRC_URI[call-bound.sha512sum] = "fb2b3df7b53dea9a382b1fc0069042aa103d12ec49690583420ef6f791f8841a61bf72198346e804abb0629b78617a7a319e4099942753fb72313951a5a49e8e"
SRC_URI[chmodrp.sha512sum] = "4dd9e03a5155d452d3cd4d28d70f0c07afc1172c21b4b0b44b345318953b4fd96676394259e311b75895a342a2fa5770364d01a8d88aa1cf31a4b64443c998d7"
SRC_URI[chownr.sha512sum] = "f88c7363d05939077f5ee60f466aef1158c5fe7aa3e64813e2412aed5a1fac3a0cd4cc6846311692b082dc4b4b8b9f5355ac314c09fea2b27015072ba84375fa"
SRC_URI[ci-info.sha512sum] = "775b8cf24e54644c8fcdad67fcc1b7928f272aea4a374289a45b22a603dc81a082bd5f88a887c9f8dcd38deb652ccf94717671dfe70bacdafbebe7803bb1b533"
SRC_URI[cli-spinners.sha512sum] = "cb0a95fb9326c8be04ef26d780acace03ba065b5f4142e8b9f0ae18eeca42239caf64f0e41a710edac462a78c35d63619ecd31a2dddb648e61e791fcca8f5c26"
SRC_URI[cmake-js.sha512sum] = "61b50ff3c443c02be842466146d1944589bd448a5676dbd9ba14fcedf28da0b8e4f2420520578046929fb994067707c7f7d199a549aa49f703acaeb65fb95382"
SRC_URI[cmake-js--ansi-regex.sha512sum] = "aae2505e54d25062f62c7f52517a3c570b18e2ca1a9e1828e8b3529bce04d4b05c13cb373b4c29762473c91f73fd9649325316bf7eea38e6fda5d26531410a15"
SRC_URI[cmake-js--cliui.sha512sum] = "05278d9f2bacef90b8fff350f6042dd7f72c4d7ca8ffc49bf9a7cb024cc0a6d16e32ca1df4716890636e759a62fe8415ef786754afac47ee4f55131df83afb61"
SRC_URI[cmake-js--emoji-regex.sha512sum] = "3128d8cdc58d380d1ec001e9cf4331a5816fc20eb28f2d4d1b7c6d7a8ab3eb8e150a8fd13e09ebd7f186b7e89cde2253cd0f04bb74dd335e126b09d5526184e8"
SRC_URI[cmake-js--is-fullwidth-code-point.sha512sum] = "cf29a6e7ebbeb02b125b20fda8d69e8d5dc316f84229c94a762cd868952e1c0f3744b8dbee74ae1a775d0871afd2193e298ec130096c59e2b851e83a115e9742"
SRC_URI[cmake-js--string-width.sha512sum] = "c0ac90450a63274b08a7ad84ad265d1ac8cc256b1aa79a1136284786ee86ec954effd8c807a5327af2feb57b8eaab9e0f23fdcc4a4d6c96530bd24eb8a2673fe"
SRC_URI[cmake-js--strip-ansi.sha512sum] = "637f153d21dcaa416b0a916743dbee4979aabaebf9a1738aa46793e9a1abaf7a3719cf409556ba2417d448e0a76f1186645fbfd28a08ecaacfb944b3b54754e4"
SRC_URI[cmake-js--wrap-ansi.sha512sum] = "6151888f691a98b493c70e8db198e80717d2c2c9f4c9c75eb26738a7e436d5ce733ee675a65f8d7f155dc4fb5d1ef98d54e43a5d2606e0052dcadfc58bb0f5e9"
SRC_URI[cmake-js--yargs.sha512sum] = "199b63c66fc9ff84d2c6e2f714d6230a62e4b414e7230feb56629223229e6006699890768a0f556ae082e71b1af3618d29528302aa4e9f7295ccdb74ce6ad4d2"
SRC_URI[cmu-pronouncing-dictionary.sha512sum] = "eb2e57e0ec6c6059c7111a3a59254f9cbae4e771b4ecc390f1a51bdb3e79e49830ca7a5b66c1d1d1afff59d37a0d47261358f66ae4c5d93b4be0fa682b37bc41"
SRC_URI[color-convert.sha512sum] = "4511023ec8fb8aeff16f9a0a61cb051d2a6914d9ec8ffe763954d129be333f9a275f0545df3566993a0d70e7c60be0910e97cafd4e7ce1f320dfc64709a12529"
SRC_URI[color-name.sha512sum] = "74ecbedc0b96ddadb035b64722e319a537208c6b8b53fb812ffb9b71917d3976c3a3c7dfe0ef32569e417f479f4bcb84a18a39ab8171edd63d3a04065e002c40"
SRC_URI[commander.sha512sum] = "1fecb4268fd3d5167da8f3f8121d6991c41c2d1825ada25a48ba323ad1f1bba01aa648d6542cb64a2b75410e31dc39e0f2a0e54ac6447adee0e4fab4e8cbd383"
SRC_URI[content-disposition.sha512sum] = "7be1f46571d2598ac4361433c352cfb8fe2817933354a98353a77787196f68f1182cb83ad8cc6d40d3d1c784984ae6094815209d0206e0720ddad12d36fec3a2"
SRC_URI[content-type.sha512sum] = "9a3ed43d71348daa9a3acba435945411f122d8070bec2fefc26c1c1d5d0ef7b78ed44d69c4166eca3959af1e6c79368d060d54ebea37e70a5adf941f71cfbb6a"
SRC_URI[cookie.sha512sum] = "ca48b95e72ae7fbe74979d2e193965b7a90a20b6389d0d5e34841ab685c40726797568272aa6e7aa64eb044e41e0dee5acc24a436cad58c8933b6a34bfa130ff"
SRC_URI[cookie-signature.sha512sum] = "0fbeae53bdee9525eb0f5517178284d93331555c21b270a07c0c9383d93c3fa2866639572ab38b7b874940a2370718b9c237ac6681572561253560633d931b86"
SRC_URI[cors.sha512sum] = "b49b590411c0eaf8c801a17a12721aaba95a0413fd6aafd8de8b9526311fa076d105c1c100761c321ff0f0b0eb9363ef20c32af209a8a5ae43e15f1199baf11b"
SRC_URI[cross-spawn.sha512sum] = "f013cadabfac2960bcb038a74702f0ac532ada55d3041c33618101f4b882ce77ccbab3a2e053af41f96add738b186f873dd3125697be93fb3debe02d0c43a03e"
SRC_URI[cross-spawn--isexe.sha512sum] = "447c4c2e9f659ca1c61d19e0f5016144231b600715a67ebdb2648672addfdfac638155564e18f8aaa2db4cb96aed2b23f01f9f210d44b8210623694ab3241e23"
SRC_URI[cross-spawn--which.sha512sum] = "04b2374e5d535b73ef97bd25df2ab763ae22f9ac29c17aac181616924a8cb676d782b303fb28fbae15b492e103c7325a6171a3116e6881aa4a34c10a34c8e26c"
SRC_URI[csv-parse.sha512sum] = "60577740cff2a35eef1fdd4bd48399baf974f73334cc412d75f4dc38229670c74cfbe30d6904b2a74f6c957c8508b68f5ef1ecb50171ff10bc9b28851d2314bf"
SRC_URI[debug.sha512sum] = "446c305a7c10be455f6af295b76d8518bc3ec5849dcc04709b4aeee83853540dee994e6165cdbc57790ee2cb6062bcab4e52e9baf808f468a28e5b408cd6dca8"
SRC_URI[decompress-response.sha512sum] = "696df9c9933a05bff8a099599dc307d8b0a866d2574d1c444b5eef137868462a305369161da24a1644810e70d1f9c9bd27ef5085799113221fbf4a638bd7a309"
SRC_URI[deep-extend.sha512sum] = "2ce1f120e68f61d1e5251b4241f0c8559b5fc3fb9f33cfab563eb8f51207cdc9bfbc6c1045716de8e3ea2055ac9b65c432b34812d591eb8b18d4b10a0f6bc038"
SRC_URI[define-data-property.sha512sum] = "ac132f23396903cbfa13e489668a3ef87018aac2eb920ecc49f2229cc3c5866928af0ed7f9d39754942cf904faf731a4cccc9f0e720c3765a2775f8d6cbdd3f8"
SRC_URI[define-properties.sha512sum] = "f109902aa10048b7799f1d14d41d6890b1256d4baeb6d27f0276264576db6c60d687ab92db4f048c3e17aaafc8f702bbbb4bfa3b4f178535a7b795ed11b47a0e"
SRC_URI[depd.sha512sum] = "83b9c7e8fe9dc838a8268800006a6b1a90ad5489898693e4feba02cdd6f77c887ad7fb3f9cfb1f47aa27c8cc2408047f3a50b7c810b49444af52840402cb08af"
SRC_URI[detect-libc.sha512sum] = "06d8f604e38ef37a375b21f9f5ef0c817b3111055c6ab9143a9118aee6c1d2eaf09cdd74c90dfae2bb22072535d67665a966199b4e62fe87fb8a8e26ce2841b5"
SRC_URI[dunder-proto.sha512sum] = "28837f9c3241411717c3430b561644f62407986ebca80548060f42aa65188e64088608a3f54e4c16faea9142f915bb72cb366e39e3add3375e45ee1463b72df8"
SRC_URI[ee-first.sha512sum] = "58cc26f4b851528f9651a44dfaf46e113a86f3d22066985548d91d16079beac4bf1383ab0c837bb78f0201ec121d773a0bc95e7c3f0a29faf9bd8eb56eb425a3"
SRC_URI[emoji-regex.sha512sum] = "b68508f38612e589b15b6d7d7ab9e2583d022153a8e3ac46282a2578d41180ecc3a2b8018b5bf80fbd7f385ce00fd18ed9418a22fd42dd2a7c0c09f4fa3e70ec"
SRC_URI[encodeurl.sha512sum] = "988b5e60e36211f738c567f6175597a2f87573c9e9cd2d34bcd7a250f770145f909552678be80dbe9425b4b3108686fcadec3f6d659cfdb193b94af41141add3"
SRC_URI[end-of-stream.sha512sum] = "a2810673a1cfdbac57abf37e18218e4f424a08b0c6aead9b41466b43b832ac989900d27ff180d3c53a5005718c9fe59b2105cd569c96ca69bb2985480909f23a"
SRC_URI[env-paths.sha512sum] = "fa1d6590b2a164c4d88e8835544a49346ecd64959cb9cd830e4feab2a49345108e5e22e3790d5dd7fb9dad41a1a8cc5480097028d67471fdaea9a9f918bb92d8"
SRC_URI[env-var.sha512sum] = "98a64eccb44dd044f36aed96d905de7db163a39105e325aadbc3b229bf4809d78d847265384fe91c79f3e2175827d70d6577091e8e71378393e29cee48748dbc"
SRC_URI[es-define-property.sha512sum] = "7b79d17e07d4678acd18bdb7da05205f4e90372c9ecf4e0a76316b17e2d34683979ab3a014a0e0e0109db235bc1274faf5ea9d606991a49c223d560dac2696de"
SRC_URI[es-errors.sha512sum] = "65fe47d8ac6ddb18d3bdb26f3f66562c4202c40ea3fa1026333225ca9cb8c5c060d6f2959f1f3d5b2d066d2fa47f9730095145cdd0858765d20853542d2e9cb3"
SRC_URI[es-object-atoms.sha512sum] = "1d6701a0de8d8a57aab52c9d2b616a1db4bf2e80ddda9aab9d01cbc89cc18f890ea7f932d8c58c37af78c4e7e42bcfd29d4b16d831fb11fc9597274a0ac9b567"
SRC_URI[escalade.sha512sum] = "5948f6aa5c5a42d3b883a3eae5cdbd193716183c9df22b4bf334e58a98040b3dc97ac02288e2a8b5df0953aa2d0773c00a01bac64254c9585ba0c4be6e37bf8c"
SRC_URI[escape-html.sha512sum] = "3624aea59e0e7ae1b0afaf251887b29bf92c219309a1d506392099fc54a74f172b7a46efaab81d53194938ca628da299563009ad6ac6b3fe89cbc38cbb28fda3"
SRC_URI[escape-string-regexp.sha512sum] = "4eda5c349dd7033c771aaf2c591cc96956a346cd2e57103660091d6f58e6d9890fcf81ba7a05050320379f9bed10865e7cf93959ae145db2ae4b97ca90959d80"
SRC_URI[etag.sha512sum] = "6882f9171ee66b055adf4d1a976067104e2236fa35a844f12eb3c8fe8d392fbcfa828edf0b0d49e844266cae05989d804bb920545fca1195ae7c17dd0a531c3e"
SRC_URI[eventemitter3.sha512sum] = "9a5b1347219a3c18cf79d93a06fc3e6aa6ec5c3b680320339b930eec9814fb2551c8c4393bc6c3e0a71c8bb052f397fddef79e81e08f90bf11e062c29678cb17"
SRC_URI[eventsource.sha512sum] = "0914f5593cae4280fbef5196e7a5c464543f66849f5a27756a52860d832692ddb297c517ad5478a6ca6a58d11ca8abd523383a3c096d5a3c5c4923eb6e803888"
SRC_URI[eventsource-parser.sha512sum] = "10a375bca00c719f0c95832968dbb137a47dc9a9331fab9a8c7707553a96273beee695b0f43ca16cfdf91c7f0c54143e7598c07c3c64f80f0d891f4a59a5e2c9"
SRC_URI[expand-template.sha512sum] = "5d87ee28cbe3e0edf97ffa4e5cb39b9dd211bf243effee8084e0e1f8e2968fd4bde3df291c79ff20cb331fe82dd1f04245630d7e4d594a9e71dc089f9a7236be"
SRC_URI[exponential-backoff.sha512sum] = "66011e6578f7d2af88d0437e09b492a48c8f689e475500f5f19d66faed455db01e4fde26af5cf0e74ab8aba8e2882e38ecd97f61370861201fb621aa7adc1708"
SRC_URI[express.sha512sum] = "a82ab2d714a86ae831383e085476f5656764bc21765b7684da890aa2e5a3f15c09fb3b6c912897a019c2489a9f293f9c54f261b89a9ef582db638db9f99874d2"
SRC_URI[express-rate-limit.sha512sum] = "74984e115abae69906743bccd6cc3fc3c15b6530becef6df2b9dec5bfef05cb9c868dc3aa7d943f51e63cfced3d5703238aaf153c2020e589b5bd56f959f69e1"
SRC_URI[express--qs.sha512sum] = "6efa42d7f140c82b3d378ccea2ee527ca1dfcb31270da74dbaca4c98128553b7a7c54e8cc760ccb438576af06cd86dd20b54a9c8384990e93922720830c124b3"
SRC_URI[fast-deep-equal.sha512sum] = "7f7a90f68432f63d808417bf1fd542f75c0b98a042094fe00ce9ca340606e61b303bb04b2a3d3d1dce4760dcfd70623efb19690c22200da8ad56cd3701347ce1"
SRC_URI[fast-uri.sha512sum] = "852ff45addd86b4e37a0a5ecd2c231acca4a4084d784c2c8ad500a2978b8828cc60bdbfb6115959d7219ce334f4ced3633d05dc4b096a8ad7245780dce257225"
SRC_URI[fastest-levenshtein.sha512sum] = "7919c2b534ed199169402c2126250ebb13d05915d52980e7d1bd8f7877d72fafd98b9dd22c0cc01df5615562b602bc82fd61f4e6419fc611483ef4c5d125d0ce"
SRC_URI[fdir.sha512sum] = "b486d8b596ee70eb340511aa3c992c84951874bf920c7edd54cf208f2f84469dd60148cb105244fb4da46a7c87b708d63a7c2b298062c0098cd29e242c90275e"
SRC_URI[fft.js.sha512sum] = "7fd734d21a613a07904e50f26afc13b6ee9188af002058c3ebe8ef5e4364a5e43bae2acadee1565696a59284b82c0c1b757ee67d9f1aa017c55505f545effc6b"
SRC_URI[file-uri-to-path.sha512sum] = "d19b7eb372fb55fd5b8b0599dbd6804625582f1ee23069c4525f71df77db07f8f78d1f35bbf3b62dba8af819b508348d0ca56d27f623c18ed351de5291e2d02f"
SRC_URI[filename-reserved-regex.sha512sum] = "867e1c41f53a18e4ffedc1475c1a9e060d936eb30181d0f491c8cb86f490618c26dece01e9c8ef05f6fb9c100b24b017aa6539c5a8d26bb5f636752e77f54277"
SRC_URI[filenamify.sha512sum] = "bea22536880a7b20f7cb3ae6d3285131083c84e57061c6117e3128383778f620a9acc9f81cbf3980adc7732910139dc43c8a57dc77006c603910b42fdb5e9d01"
SRC_URI[finalhandler.sha512sum] = "4bc2a866045937e6b9acdc2a4f195965e3e34ffe1c9e6d11395ef42de7511d9d29f2ef5f4480f484951942990a2f3ae8f0b7e60bcb31db76d8ead54dc6ff2940"
SRC_URI[forwarded.sha512sum] = "6ee446d1fa41b511d24c238049eea10f6e7cb44b9b16844b6f864d03a3713151cdc3680e7301e8f70c9a6e5ccccce039cfdc40f4bd4a36393f36de8c4fd698a3"
SRC_URI[fresh.sha512sum] = "471fd6c9c67ad0739aa8b2808ba70744a288ef3c566c9df53219ed9adc0ca1a4de17b5c51fd861069f2f21368c89d7e58d143a7985822a46932beca45491cfd8"
SRC_URI[fs-constants.sha512sum] = "cba380c284887fb1728cc22ff78bbe6f9add85e6448f347adc64f26499b9aa1e018bed988302c2708fdf3c56642f93d28b13ade9934a9bec3e1dfa7f05c8b0a3"
SRC_URI[fs-extra.sha512sum] = "29801be1cf4125023a42a18ab6157af0e1ded1b69dced7572562a8d16b4103d22e0853d32af13965d5018253fcdf768c8e16923cd3b80398ff124cd9b4694a8c"
SRC_URI[function-bind.sha512sum] = "ed71cdc47eea5fdc46e66230c6486e993a31fcc21135c3a00ebc56b0cb76a40af6dd61e9e8cad194dec50521690a9afea153b417be38894811f369c931f1b648"
SRC_URI[generator-function.sha512sum] = "485745988262fb26c2d2f8e51cdd191951877379601340f13c04f47638d583e9233a74aa725aa68f4290ef291338b3fa631a2a3afb8038319d707267fb8deade"
SRC_URI[get-caller-file.sha512sum] = "0f214fdc133fdd81d340e0942ffc343991d1d25a4a786af1a2d70759ca8d11d9e5b6a1705d57e110143de1e228df801f429a34ac6922e1cc8889fb58d3a87616"
SRC_URI[get-east-asian-width.sha512sum] = "5e31f50040b17f48222f6575694f2f2b2451da9a5151be5cd04bd3ef3b894e8910ef86cda39db33ad821a9d588aab8540fbf5fa37c7459f29974eab117a2c6d5"
SRC_URI[get-intrinsic.sha512sum] = "7e4d5954478e5fd85567a433a013440b9e7e51caa0e2c4d5c2b56e8a0661b913c44951693325e7777b1b5ef3cec29ed8f6b895c80362aa112e445d06d5a55279"
SRC_URI[get-proto.sha512sum] = "b1349f063a17069f3d26f20a21e7eac3b53608279bb1cef892263a6b0886a202ada1219b823604fc6ffe97db05dcc5853cd73d21ca0e0b83837ca1dfc459a9d2"
SRC_URI[github-from-package.sha512sum] = "4b21f2dd3d6fd8d5179f6f4eb1677198ae91c070febe48f7bfc7a7f00381675c0143f842010e5b0104c3d36916e16f6d529ff7421e89f2bf44be7b62c8298e3b"
SRC_URI[global-agent.sha512sum] = "e85fdecc473b69b511572e24d5cdbce39a0f6486a7943ba4c34b10159669aa9edea78ceff859ef798f419741be9f4aa4966d6c73cc60b601951855527c5ce303"
SRC_URI[globalthis.sha512sum] = "0e92ca6cd5385b2969c49ca442e8df09cc185a257f2619b9d06a28d30ad520b02fe633abf5df87f944773e14820f6ac2084220d2e73e1be9ae053c03e782610d"
SRC_URI[gopd.sha512sum] = "65429187afe4505a0089302d4d83d9277870f70371c7e04804e8a39e51bd3e7ac9b027128ecd70cb20fabc9a5a62d827cc3aca6114aa7f738ee917daf77c6c46"
SRC_URI[graceful-fs.sha512sum] = "8aec86176138a1a7d07cfb11ac6db0b58d882eea4c86fb5dae1cebc41fb455c8ec3e948fb6da5f61d8e71851ac4e2e4c6891632358ce2873d0e944db4e3f5303"
SRC_URI[has-property-descriptors.sha512sum] = "e7924d2ae216fafab829ed418ce4e333661cb5022f093ec61731f099f64f1a8e709eb82489dd1842d9c095e152aae9999b86b3de7d814be7ab6f2e62a49760ae"
SRC_URI[has-symbols.sha512sum] = "d5c0cd77027625aa2199bdec8383a629a301c2e0b8f2c6278b91d4c360efb02f0b8c64cb2bd87e79bd57e91cae3877b8853d142c25baf22a26863528294aa53d"
SRC_URI[hasown.sha512sum] = "4f651b7db044177db089ea5722c3254d6f7e743602eb0321fedfef600e2db8e30aa96cff9f7bebd4d152c508b23fece4da65eca0c03f8bfeea57a2cabadd6dd4"
SRC_URI[hono.sha512sum] = "2dab0a3daab664f9154c03998f7ef8b61ee50f5517271dcf97a741986ccc8b5280a0b77d2488910013fc9a5037a0a285e49426543dc4b413148d563a0ad0b0b7"
SRC_URI[http-errors.sha512sum] = "e056d17405fe6d2766a3801416e4b458d88fcfc36016dfabf138603569a5ae3423b7543b651f7ecd395c7b6f39f71e0a497af022c69e4ea0e82909ad3fca4b99"
SRC_URI[iconv-lite.sha512sum] = "20a5e9bc8ce39c2f574c051b54170c7c64b410f6885ed5babfecebf91469fa1a942c4a68d28c196b1eb0c91c0f3896d66f38d8b29430bac4ec7d5af489f878b9"
SRC_URI[ieee754.sha512sum] = "75ccaa843bd7d42e3a95765c56a0a92be16d31141574830debf0dfe63b36ce8b94b2a1bb23ab05c62b480beeca60adbd29d5ce2c776ef732f8b059e85509ea68"
SRC_URI[ignore.sha512sum] = "1ece7dc4135f508ba730581601b197e5cabaf3ddc86d68382a7ae36d8c17dedc74ceda2b5604c303a076b317fc7a31c9e30cfc06a194318967ccd05eaf936f1a"
SRC_URI[inherits.sha512sum] = "93fbc6697e3f6256b75b3c8c0af4d039761e207bea38ab67a8176ecd31e9ce9419cc0b2428c859d8af849c189233dcc64a820578ca572b16b8758799210a9ec1"
SRC_URI[ip-address.sha512sum] = "fbc1672823288dca37f196883de5c7dedb86bcfba019ebbdaa7df4e3bff2b2df26ef07dde01f47e2b5d38bdac3de1453210a98123f0401e6b43290474749ba2e"
SRC_URI[ipaddr.js.sha512sum] = "d0a23feb4ef1a31493a07ec68cdd457d26cba14d3e6ed4e2723b1049642587f859ca437c2a998c7fbb98c0f5b747e6a467a47fc35f199574870585e26143cede"
SRC_URI[ipull.sha512sum] = "e70ff2641e655e64dfb2f35ac26be40a3628e1224db8a433fdabfc4c2d5488ec9f387c9a33e0d17aa6e95365e95987e663e34851b4511fc3d4016b31692f887c"
SRC_URI[ipull--chalk.sha512sum] = "ecdcc12f4acde9f3145be7fb03a228e21e34a90946fb11a6b4cc5f6e71ff2bb4c0b6df094165502beea0d145ca31e549a3257912490db04ad0f29543ddb2c76c"
SRC_URI[ipull--commander.sha512sum] = "cb8320dad5ec8699446d21b3c7b6a6ccfc0a28e086ba84913ff0a311dc3093414e1a551baba94aba8c83653359926c47749b69e7885d7d8fc952b74bed77ddba"
SRC_URI[ipull--lifecycle-utils.sha512sum] = "027ad79c4dbf385f4f1c2c85834452aac9d04f357df755da640fdbba1143a1ce7cc54eeb852083802cffd3d2eaa6c9f8329a0f1eded34405d5d64599ca9155b0"
SRC_URI[ipull--parse-ms.sha512sum] = "4e96fc67bafb5db6ed053accf54869933cda32ba80d955cc4f7602873625b705773f7a4ceadf3097b4efa4c9d24e8b33d5a40075589bee4768caceef60e3deaf"
SRC_URI[ipull--pretty-ms.sha512sum] = "01226a3ae8141756dbcc8df949330152966a75f60a949ba0cba241ce21a2d8413e00be493c9192cefa5e557a23c6baf4562518a13a148dbe648d21067fb63cdd"
SRC_URI[is-interactive.sha512sum] = "a8fd6fa3341123e04c38f723173ae35ee42f75a936a47354319a1e1b67916e24aacaf6c47ffc10b44393397d60ba4e84deddfa4646aa892b7c03fe981253712d"
SRC_URI[is-promise.sha512sum] = "86fa6823a928ae124c9de8f6f3975283a9eed7e7babb1b3bcc6dc16009b96f2a83b2024d5b0c7333acfa8998808104784c9df42660533b0a99530dd69721f701"
SRC_URI[is-unicode-supported.sha512sum] = "984d341a7cdae44101dc3b341df3329656736c1ae62ce5f7bdf5a88fd03d3c49d37eb6ad43f05c6893ae3219e48635ef6f6f85918dd5b87aad006a533e682515"
SRC_URI[isexe.sha512sum] = "14552d64ca6867c46a1d2dd77971261d62c0e2d847f99c42bf694e88f227d5773b0b1aea856ccd483cc3fbf7214bfcdb61ece68b058b7500b4f497502a6b613b"
SRC_URI[jose.sha512sum] = "9a4f77897fb11b16062eb1380a551943b7a37c122be813bc659274fec14794c000d6524946455337578e39ff8e587bd7e9dd321008b1c723ce13b3faa1984e12"
SRC_URI[json-rpc-2.0.sha512sum] = "066378d892a7e85237ea970c3331c25d086928d11f6deaa04887146072a789fab4ff8132e8f0e29e8bf050e81a8d3ecdb2052da567435da0969692382c75cdde"
SRC_URI[json-schema-traverse.sha512sum] = "34cf3f3fd9f75e35e12199f594b86415a0024ce5114178d6855e0103f4673aff31be0aadaa9017f483b89914314b1d51968e2dab37aa6f4b0e96bb9a3b2dddba"
SRC_URI[json-schema-typed.sha512sum] = "7d08685dd72f737576f31ec2ec132ce0fe7e90d96051445eda39944f54fffe8051303aeacb540f7a52629b0646a3b1e0f553d5dc4415e419eae216c5cb6bdeb4"
SRC_URI[jsonfile.sha512sum] = "cf039374bdeb150fe545d0679ed295397ea4e5c289c047351dd8a54fbd41584bbb278d605c8076311a7ebf176e3d2c1924f581c44cefe321f5c182c91941d7e1"
SRC_URI[lifecycle-utils.sha512sum] = "dc2d60f7ca4d2869ad6a43de21f46abce8a20497e5280bcd8e8fd6b0323fef4bec3b2fc3243a2eb6c2ccfb01ae01d7dc3a2b656d441f97a51c7efc9e2229a1ee"
SRC_URI[lodash.debounce.sha512sum] = "153d720f30d81286168674869e913fe0a8f57cb6640c5caa45bedf36de85758392c6551602da78d8487a59bd2b188bff9bd060a3bc781a141b9b962ce121b9a3"
SRC_URI[log-symbols.sha512sum] = "8dad44df20abf62ff486605568cd1b7f00e39c6cbc23fb3a3cfe03169fb23fe6be9ab1cee119bb0ed9a7a913935241c892a7df0bce1863b01ea97ea8164d1616"
SRC_URI[lowdb.sha512sum] = "9de2408fc1b01747bc129c9c6080c5a843dcc7d433e06521a36d2358547b62215e5f317560c2ddc41dfa3f2a5c4d23cc03ee3e2ef83231a718865af5f199729b"
SRC_URI[matcher.sha512sum] = "4bac79c267039ac0d1454fdcd9d91c703c103d7a05733739f87a50da538df299ef1e59ef1c01e3e5694b56fc3a9fabcdc87b95ba062b168858c5b4bea6f16929"
SRC_URI[math-intrinsics.sha512sum] = "fc85ed6f0124e474cfc84c32297ea11a4617c4cf676e3eb807e8a55499c2fd1e81d291f91b85776f4a556cbec3063e2d921040a696d05257fa17a5e5f4b1eed6"
SRC_URI[media-typer.sha512sum] = "cb3df145a1b6d1cebf04ecef6280da1ad3e61ac72ced88af22d64412a7ba19bc0d7c7bb1bbd60d9af9c490ccca95d006638ffcd2945c41165212786aba4f57b9"
SRC_URI[merge-descriptors.sha512sum] = "4a7937d785796b214b869ddf914444b9be96b6305f3dd08f6352e7f3ff26ba7b8bba2621b000600555aca33006f8c58c6d512f71d7296e2f51ef0c36da5f50de"
SRC_URI[mime-db.sha512sum] = "694e4426e20dd960de982700a76bc505fa7f9b810085626750d492c348b1b3bfe45db77a3e0eb8126c0990d745841f1a5add6c1f60935eb2f1a3f880195de83d"
SRC_URI[mime-types.sha512sum] = "2db833764d21e23ba843d7c22975b86f2d1426a8fe9ce3ab23d309d6c4a3e2723c688d9ea35aa6bd01227b8543d6096c4b6e749f5e4bb16b18b42ba0892b52e4"
SRC_URI[mimic-function.sha512sum] = "54fefd5d43f15760a28183f78d6c005054a4bb668aa811fbb9301aa4558206abadb1b983a3de8a639a3cba1e94fbf612227e4ec499d7a7bddb795929a8c20684"
SRC_URI[mimic-response.sha512sum] = "cf4c9623ee050ebaf0792f199ade048f91dd266932d79f8bd9ee96827dfe88ae5f5b36fa4f77e1345ab6f8c79345bd3ae1ce96af837fc2fd03cd04e33731cd19"
SRC_URI[minimist.sha512sum] = "db2c8047ca8190ddd8ba17896a7529582e54ddb6f9a2c0f2c0d07c4730d5943c031dba1c009bdeaaa8f5bbcf92543ee39164f8cafb070a95aaa96a80c5bd3308"
SRC_URI[minipass.sha512sum] = "b44047a839c8a0cff5ad7304d738246bd83a43695ca029311cbb9cece0c9e41c5b3f977873667970682d5c092ee7ddb4d02c7b762b874ce61f4810fc9fa9a6f0"
SRC_URI[minizlib.sha512sum] = "299c58a350549160f64d514baf4310a0cf2f5148a0583dcb943f376bfef906a0bee2a1341dbd55a39bf516071f68d5ef7d7cebfb912143a8a783f09a0628d397"
SRC_URI[mkdirp-classic.sha512sum] = "80a2dc444321b6e651c1101fa8fdd1156f932b826a029541b4e21fb55823b8006902da7184f19a0dc7ef6e136f0f407c883d6852bfedc57df936371a63a36cfc"
SRC_URI[ms.sha512sum] = "e85973b9b4cb646dc9d9afcd542025784863ceae68c601f268253dc985ef70bb2fa1568726afece715c8ebf5d73fab73ed1f7100eb479d23bfb57b45dd645394"
SRC_URI[nan.sha512sum] = "3f99a8903912bc2181cfa9990c3ff697ec3d428202457742c99f4e34699378faf8d288a1260dcaa67d18537b7029de8f267c1294b05635078e4fac96115d9ce0"
SRC_URI[nanoid.sha512sum] = "915ae7b2b26a311f3ea0b2671849925b0f418af2b99adec7dc565ab55463adce701aa158b81c57d721bbf80ec68b901e7e45fab7fa02922cdc420a6ed1c63575"
SRC_URI[napi-build-utils.sha512sum] = "1846eb6246df17b32835aa21da2186f383277ff5997c1d0674612c33cc33ec4c69c7f2e559fe54f2df67bc92974a9deaaf922c11b2b4e1c04686897f2b03ac58"
SRC_URI[naudiodon.sha512sum] = "e8d58c5789407414a81c88778dc5c6fed8c2cc12c269f87abae87051db436cf6e3f31549f053a02a2ea5534ae41eb5b6d94a7900522b58f4a202118ec6684441"
SRC_URI[negotiator.sha512sum] = "34c3c144c2608901e36ddf29846dd579b771e246751f5db5adb97922432a78eb1a869b41f412a8fddee8277cd35ea4e06a09f66d694d497921d10506337d5162"
SRC_URI[node-abi.sha512sum] = "f6b5596b1691a58f7cf634221585f4300a5fbfe58295211045fde2564d1f0c24665cbbe10e1b3c271634a56ed86594e4b9315e4e9b5e0940185a7c76df0e0804"
SRC_URI[node-addon-api.sha512sum] = "5628cb5db8b750008debd2342555c9b17e2d8c00a336840382fda04c5eacc76c16122f2d912836797f29e60488162f33dbe0cbde81e663a3b229c7b7f120e896"
SRC_URI[node-api-headers.sha512sum] = "da83482cfe235f0441e32c2760a8d593563227dea7d83e0439524ee92de8619e4fb5b26bc3762df53a40b97de704b32ece7ef8ae77c642bbf5de94bdbc2f9888"
SRC_URI[node-gyp.sha512sum] = "38c70f36fa9308552735a06599d82afa57cda98ee04e24a63510e3637b805d1cae75e299119c6edc22ed8cc42bc78cd9c425f66ff9a936a4edc2e08981784793"
SRC_URI[node-llama-cpp.sha512sum] = "07580cfeb6b95b05c549de347dd88508c0b8f871d8cfed74d3432ea23ec504c761b12b92c5c6f06d134dbeaf68a6004b61812a32ee99a3d04ffda221ab55c52f"
SRC_URI[node-llama-cpp--ansi-regex.sha512sum] = "aae2505e54d25062f62c7f52517a3c570b18e2ca1a9e1828e8b3529bce04d4b05c13cb373b4c29762473c91f73fd9649325316bf7eea38e6fda5d26531410a15"
SRC_URI[node-llama-cpp--ansi-styles.sha512sum] = "e038fa336f0907ea001fc9059132d4a3e6b68f038592ea9bdf2b9c53408035c45151bc52d1c3f49d96021a371cdc1357c1122c5159831a0cdac267bbcef247be"
SRC_URI[node-llama-cpp--chalk.sha512sum] = "ecdcc12f4acde9f3145be7fb03a228e21e34a90946fb11a6b4cc5f6e71ff2bb4c0b6df094165502beea0d145ca31e549a3257912490db04ad0f29543ddb2c76c"
SRC_URI[node-llama-cpp--cliui.sha512sum] = "05278d9f2bacef90b8fff350f6042dd7f72c4d7ca8ffc49bf9a7cb024cc0a6d16e32ca1df4716890636e759a62fe8415ef786754afac47ee4f55131df83afb61"
SRC_URI[node-llama-cpp--cliui--strip-ansi.sha512sum] = "637f153d21dcaa416b0a916743dbee4979aabaebf9a1738aa46793e9a1abaf7a3719cf409556ba2417d448e0a76f1186645fbfd28a08ecaacfb944b3b54754e4"
SRC_URI[node-llama-cpp--emoji-regex.sha512sum] = "3128d8cdc58d380d1ec001e9cf4331a5816fc20eb28f2d4d1b7c6d7a8ab3eb8e150a8fd13e09ebd7f186b7e89cde2253cd0f04bb74dd335e126b09d5526184e8"
SRC_URI[node-llama-cpp--is-fullwidth-code-point.sha512sum] = "e571d8692ca2a800dbe119d9d4175a77a70fa7c4e88ac7b84f312370e6031d991309b2a089497b593502a4d587bb1983b7dd709ec64173dc629cdce8a6fdc931"
SRC_URI[node-llama-cpp--slice-ansi.sha512sum] = "b2dc41cabd76a1e78ec98d8196f893350958579c4e8f8ec68ab3ebe32035844f490adc5f40dd3eb556e4c700ad603416844296147b042b8f0e460e63ae8b8202"
SRC_URI[node-llama-cpp--string-width.sha512sum] = "c0ac90450a63274b08a7ad84ad265d1ac8cc256b1aa79a1136284786ee86ec954effd8c807a5327af2feb57b8eaab9e0f23fdcc4a4d6c96530bd24eb8a2673fe"
SRC_URI[node-llama-cpp--string-width--is-fullwidth-code-point.sha512sum] = "cf29a6e7ebbeb02b125b20fda8d69e8d5dc316f84229c94a762cd868952e1c0f3744b8dbee74ae1a775d0871afd2193e298ec130096c59e2b851e83a115e9742"
SRC_URI[node-llama-cpp--string-width--strip-ansi.sha512sum] = "637f153d21dcaa416b0a916743dbee4979aabaebf9a1738aa46793e9a1abaf7a3719cf409556ba2417d448e0a76f1186645fbfd28a08ecaacfb944b3b54754e4"
SRC_URI[node-llama-cpp--wrap-ansi.sha512sum] = "6151888f691a98b493c70e8db198e80717d2c2c9f4c9c75eb26738a7e436d5ce733ee675a65f8d7f155dc4fb5d1ef98d54e43a5d2606e0052dcadfc58bb0f5e9"
SRC_URI[node-llama-cpp--wrap-ansi--ansi-styles.sha512sum] = "cdb07dac22404f5adb8e25436f686a2851cd60bc60b64f0d511c59dc86700f717a36dc5b5d94029e74a2d4b931f880e885d3e5169db6db05402c885e64941212"
SRC_URI[node-llama-cpp--wrap-ansi--strip-ansi.sha512sum] = "637f153d21dcaa416b0a916743dbee4979aabaebf9a1738aa46793e9a1abaf7a3719cf409556ba2417d448e0a76f1186645fbfd28a08ecaacfb944b3b54754e4"
SRC_URI[node-llama-cpp--yargs.sha512sum] = "199b63c66fc9ff84d2c6e2f714d6230a62e4b414e7230feb56629223229e6006699890768a0f556ae082e71b1af3618d29528302aa4e9f7295ccdb74ce6ad4d2"
SRC_URI[nopt.sha512sum] = "661ab76bec852ab63048196e2f81fd5cfde6df2e6ebd0901ff4f42c03aee0a246647f5096279fd5b8478f2bcb4b860bbd1a7933ca2f29c1b6c70ff5e7c515c3f"
SRC_URI[object-assign.sha512sum] = "ac98134279149c7d6c170f324fa552537cc3dec5a6bbab19848b1e63c557f8646edcfe85ec5bbe24d0e85df9251256cb2529dcdc55101d57b8714e618fe05c52"
SRC_URI[object-inspect.sha512sum] = "215807365a7f8f0417dbbd7e5f3a2af4b64d4d65f164af9c10eac604e0715cd6e7edf6a99d9f93b3a4d532034eb807b3c06db076d9cc5fdeed4cf2ba5449ee39"
SRC_URI[object-keys.sha512sum] = "36e00449439432b9485ce7c72b30fa6e93eeded62ddf1be335d44843e15e4f494d6f82bc591ef409a0f186e360b92d971be1a39323303b3b0de5992d2267e12c"
SRC_URI[on-exit-leak-free.sha512sum] = "d1e24963a8572c67f5b9d1f07cd7ed06a1fe83bdc4538079d389d978aa73d6c61129a7c0821c31109ba70763bbac36642f83c67ec3159d35d9d848e26dba9cb0"
SRC_URI[on-finished.sha512sum] = "013594bf7f3b8be9cb0f8f44883a0e7ede6c71fdf656c773de4b6b4091bd6e2ee344599a5d3b2cbf2be3d4499e295560bdeb1ba94b6f410bda4b64e94ee90065"
SRC_URI[once.sha512sum] = "94d689808fb643951140191c7042874d038f697754c67659125413658d0c15402e684a9ed44f8dcaf81dcff688c8d8ba67d3333b976fd47f27e7cfc610ba77fb"
SRC_URI[onnxruntime-common.sha512sum] = "17e9e760d890b66349f7957a47f8ac049aa2569740342aec30483539a17e0646e5dc602dcd62d1ecd835ecb77442d62d609ca8b4e1cf2733909f563a3cb663a6"
SRC_URI[onnxruntime-node.sha512sum] = "8a39d28216c31d559a4369c33e655c70f9421c8f241f5331d5a2786bfab344fd7a6c1715b3813712a6502990a48569dba8dd6db905b16a08a616d0e96cf61843"
SRC_URI[opencc-js.sha512sum] = "11d72ca607513a208264333e8d947a3daebbd315be116d9085cb4f050f2046383a96bc78207125fb6b3e92de62ce4fd393155181d5ae16068691a11d2147dd6b"
SRC_URI[ora.sha512sum] = "e95954f4c2d76e35500f4e00642317dbc855b40e5b52869dbd4a8eefa3140950348a5c096cc887b084d13dfc959baa7f042d00bff05732e8f1dfd5827b52c4ab"
SRC_URI[ora--chalk.sha512sum] = "ecdcc12f4acde9f3145be7fb03a228e21e34a90946fb11a6b4cc5f6e71ff2bb4c0b6df094165502beea0d145ca31e549a3257912490db04ad0f29543ddb2c76c"
SRC_URI[ora--cli-cursor.sha512sum] = "6828f83b9c0acacce33260d3e2d663f77931cb274dfcae733d64827baff4015fc0035a6a7b9641230d1ad997cf415ee52f9ff26f91ec52b789e94140175b4443"
SRC_URI[ora--cli-spinners.sha512sum] = "6d77ce0b841c4f5b4a5c6a2bc4bdf06c99ba5c93c3a849e28f6810da6ec4490b84fbfcfd6052169e5ff94694e22966ccab7115291e1f44b2469fa0d57eed26a7"
SRC_URI[ora--onetime.sha512sum] = "55726373cec549c17cf2e69f4b726594382f026f9cfd295fcf4ea5a2b8f6b80637e2b954bb436dfaff30ade88899cae00238c81e9d6b5e94c394b386c36f56c1"
SRC_URI[ora--restore-cursor.sha512sum] = "a0c03675caf0eaed187f12505e6df8d9b14a5ff138b06f6b6d3ccef69b54711fdef00df7707baf4ad8983b01fb7ecce4665675cffb5af400283e4d85e2a20e1c"
SRC_URI[parse-ms.sha512sum] = "4d77ebca2adb9aadf8cbc401c20a8254b8bef28037a16c767809d29fad884f2121118696465559d83bcc33d7996ccb3f45fc4fbbf3cafda04bc868f822ba8c1f"
SRC_URI[parseurl.sha512sum] = "0a2c9e3b1153fc96723799b4cfd3df5f0e1208127a4b2833d43a65d30aa39610c418604fd469ec51510bd29eb78681b57dc8f77c7ca75e2f4d60ee2758e2fea9"
SRC_URI[path-key.sha512sum] = "a2399e374a9dfb2d23b3312da18e3caf43deab97703049089423aee90e5fe3595f92cc17b8ab58ae18284e92e7c887079b6e1486ac7ee53aa6d889d2c0b844e9"
SRC_URI[path-to-regexp.sha512sum] = "a9172e21d3faf4d3e6e2a6c008af9a0e8808e42043322d6329ed2bcb9ad2409cfc2552ec0bb8d5f17a622631912cba25dcdf91e6284661cacf2d39e8ea901d04"
SRC_URI[picomatch.sha512sum] = "a9c26ef3c436216a89b030f9dbd24a31dc069bf76f2275b81ef427470887f49b62849bf318eb1c0ed1c4df1d6904a794393cac43c91598b9c9da426eef285c18"
SRC_URI[pino.sha512sum] = "6e4d59313c06fd5ca6c7eccfa1adbc321373b9c16f5c95a9ddcb2b4aec6e1cf48c7947adb5a0a843926f834ee6b42e0918da5c7d3c33e35a150a736004af7ebc"
SRC_URI[pino-abstract-transport.sha512sum] = "c257d473353e9fb1f2fc76b98fd6bf819372ed67b9f9c5e9f182fe5fe3c6f12d0a5f1c3b9ff257037738e98d334339c827cdd44498b0cbb2e1e7a58ba2436ec6"
SRC_URI[pino-std-serializers.sha512sum] = "06774f1faeff271184c518225f5757d30d45bd9724e566b869a97dd7df12ad18598c7dc6c4a4142880676094dd8f61c3377510012d3a1e57dc49b423d8e1e66b"
SRC_URI[pinyin-pro.sha512sum] = "164e58a119ad747a895aa02ecd8546fcdcefcde09b686f991306d8e8d6e9b3740022bbd0404b5c9b8f5fadcc8233c8b66f99da8e7ccf0ed62aac74584d38aec1"
SRC_URI[pkce-challenge.sha512sum] = "bc2739e3eab221f282e5ed94376f0064a125c2a8cb20d822215dd1288f290eef774e368026807742b80ccc4068bb2f3238ab175577408a73b5400ac97fdc7958"
SRC_URI[prebuild-install.sha512sum] = "f0c7f671b57bc757173d420b003188df0ba17ea5afb622c0d627254c36c54599204504b436ab0f6698676bd57e1f24c469d85eb8f9a368932c6f329014eccbba"
SRC_URI[pretty-bytes.sha512sum] = "99052f194e9a50543eacdbd3200719b961914fd6ba7fa62b83d6c7b38226285f8764210afa9941be7019612210ced927645daa9f336dafa17cb34f88ba9b5d95"
SRC_URI[pretty-ms.sha512sum] = "1f3332dc67aadb79d500b0ff3362e5894f85f8cfa054db2f910596a9e059f070e20a0ce8e983c9fce9ab9adab6e0416b22c9346b712440611dedb0cea3e22118"
SRC_URI[proc-log.sha512sum] = "886f866257517f6050d140d401de8943f470cda432ea65e6b24fc8ce56326a5e00e12345c39e0c787e3fb4b905e08e56a161bd490c2ea96cd2f7d8da1501c1b9"
SRC_URI[process-warning.sha512sum] = "a0290d563e0e2a728472871505c0df888ba0375fdc13aae07d3de70adcdea993c0f3eac8c4c690d315f322418ff068f6a9468fd5447bba1275543f25502a730a"
SRC_URI[proper-lockfile.sha512sum] = "4e334f6e537807001631753cb3d004cf82664319c3d4d34bedb34e63f00a533c9a99cdfbf4558049485cfcad692f69e855bf9799928b2faf1c8f32ec88e00c68"
SRC_URI[proper-lockfile--retry.sha512sum] = "f4b9224f08d487aad3e79e43b44f6b4d7f81281c8f7eb333100b67944b5d130af73647dfc228a1a9ed9b5800e0f8e4118edf6097a20276607f6450c2180b52a3"
SRC_URI[proper-lockfile--signal-exit.sha512sum] = "c270f6644fa5f923c2feea12d2f5de13d2f5fb4c2e68ca8a95fcfd00c528dfc26cc8b48159215c1d1d51ae2eb62d9735daf2ebd606f78e5ee2c10860c2901b19"
SRC_URI[proxy-addr.sha512sum] = "e679f1d321b2554718eadf519d6700456b704fd1750fc3bdaedd3c86d3ef9dde3d5b522066d98b921bbd59f333423d5c1718c720ee9ca279d43555b993b015c9"
SRC_URI[pump.sha512sum] = "552eec8dce8a47b7b5ba4445850498e4b336b8158050f88e3dafc0de690a9a23304a64455084edd31ba3fbf95eb209c2bfe74f204625933adcc9782ab881cc70"
SRC_URI[quick-format-unescaped.sha512sum] = "b580b5435860c91b87825a15fd85ecdb0d79ba73d587ca9fbbfa824df85361a99ac3b7f286e98a6b6c86a5d4a8f3bbd8df6ac87258fee1f59841750cb3d107be"
SRC_URI[range-parser.sha512sum] = "85e9369854293ee2381350412ab4ada3e054ddedf1e31b9aaec6e2c2bdfe95fee9e388eebc5315d171564003f7c54caa5c0e11ad72c8a1a49419b4add39e9933"
SRC_URI[raw-body.sha512sum] = "2b9cd08c3965c5691fed9e7125d574fc1d164cdab1eafc46ef4cc9138374901b382e8be6118589cd01b10bd6d2f5100abb76e0338d25adde73a0b275d8c43904"
SRC_URI[rc.sha512sum] = "cb76c682a2a3dd005dc4b6cb9289a5a2192fb00f207408944254812670617e7f813f18386dceb677c4dc056d79c1abc37e07b10a071c72485c66fcb0c9060f3b"
SRC_URI[rc--ini.sha512sum] = "255ff2ba0576bb35b988c4528990320ed41dfa7c6d5278de2edd1a70d770f7c90a2ebbee455c81f34b6c444384ef2bc65606a5859e913570a61079142812b17b"
SRC_URI[readable-stream.sha512sum] = "f6efec9e20ab6370f959db04447cc71381b66025eaa06e454c7522082e1221bafa5dc2d9058d39c9af442a361e93d3b9c4e0308c6abed497460404bb43d49ca0"
SRC_URI[real-require.sha512sum] = "3f89db41841f78f271452998faffca20dc55b9c9b8345de9decee926f78c4eda26e76151e181a5b5440b07c89d0d7c030d65be798ad60c56eecd49e3a161c5ee"
SRC_URI[require-directory.sha512sum] = "7c6c4423bfb0b06f71aef763b2b9662f6d8e3134e21d1c0032ba2211e320abc833a0b0bf3d0afb46c4434932d483f6d9019b45f9354890773aff84482abba2f9"
SRC_URI[require-from-string.sha512sum] = "5dfd2759ee91b1ece214cbbe029f5b8a251b9a996ae92f7fa7eef0ed85cffc904786b5030d48706bebc0372b9bbaa7d9593bde53ffc36151ac0c6ed128bfef13"
SRC_URI[retry.sha512sum] = "5d0050dc8f16d4281ed127a1fba8238f4dcb6e64455aea2cce02bda280a9c1822b861a0ef34a5fab8714914e439249f07ce7c5b5e470959e7a3d838663215676"
SRC_URI[router.sha512sum] = "6e9a3045f1a310f7bcb7d47a7c92338709b2086017c0abf1054b20266f9b26e93075c5a65176cca3ba76db0eda6264013d04d430da8c577f585f490ca2edf3f3"
SRC_URI[safe-buffer.sha512sum] = "ae9dd2a34eca71d9a629b1af81a37141226bedb1954959394bd12ad45fa9a5b468ef4f9879a0f1930e4377c34f37e183e9b8e7626d95b8fb825e6a6e62f9825d"
SRC_URI[safe-stable-stringify.sha512sum] = "6f7ae9a532a6f53f8fb1508110e511e3a19623b7dd3acd3454a675fbd7351160da0ccbe341cead530b85c88a6b806813716a151d22ab53c1f7d591c0d9ed111c"
SRC_URI[safer-buffer.sha512sum] = "619a372bcd920fb462ca2d04d4440fa232f3ee4a5ea6749023d2323db1c78355d75debdbe5d248eeda72376003c467106c71bbbdcc911e4d1c6f0a9c42b894b6"
SRC_URI[sax.sha512sum] = "79e4df61e36ac79ab05669d5723adeab3291d2d23ba3f79320a4845230f75b08ded639e3334b494afb78b82827dc7b976c17bb802e7cb0684c92517ab8248ea5"
SRC_URI[segfault-handler.sha512sum] = "a7b9151e8fb8ba8624af48e62224c1b61c15e4bdaa996b5b7a7fca0ee9c367cdf899ba2cfad63e88ed3ffc7a40269385490659fb0c4a5ae468e03c55d3607b2e"
SRC_URI[semver.sha512sum] = "ae456adc85e1fb814319c87e2b0cd7dda57d5b790ee781b2120a6f0734b272d0c0e97b5ded1250575c665db790a79bfbf95ccb39f56a8aeb5213a1880a03c5be"
SRC_URI[send.sha512sum] = "d609d97fb0c572821c6a34e34f08f0b838f3bb3e0f3dc6364ad28f96c180435f981f6d08455ac169749699d8e8c1327abbc45cd353e860e1875df3f599871935"
SRC_URI[serialize-error.sha512sum] = "dcd9ee59f33abc1628cb981916f1e262c55b69fbc8f6f66fffe8e52228059f8a0fe338cd3cadcb85c634c520a079bd5ae4bf233bbd4c8adf4b94da22d947c30d"
SRC_URI[serve-static.sha512sum] = "c515c19f4a4fa904d54220bcc3242b2acd8c3a55f6e334343ce19a8f492e96dbe8382b2d050339caf3a1015494c0e32342d4efb0f5a83421df3c6c1a6902614f"
SRC_URI[setprototypeof.sha512sum] = "1392c35fb5aba7ce4a8a5e5b859bf8ea3f2339e6e82aae4932660cde05467461fcc45a4f59750cb0dae53830ab928c4c11e362fd7648c2e46f6385cdc18309a7"
SRC_URI[shebang-command.sha512sum] = "907c6bdb366962d766acdd6a0e3aeb5ff675ad1d641bc0f1fa09292b51b87979af5ecc26704d614d6056614ce5ada630d7fc99a7a62e0d8efb62dbdb3747660c"
SRC_URI[shebang-regex.sha512sum] = "efef9d161b5cc77df9dee05aabc0c347836ec417ad0730bb6503a19934089c711de9b4ab5dd884cb30af1b4ed9e3851874b4a1594c97b7933fca1cfc7a471bd4"
SRC_URI[side-channel.sha512sum] = "eb1e9d2bacc97694f3178b1078d631c2dbc1cdfe848381ad95eb12f781cebd3b9d51ec8ad965c06887e60e0b32b2562b441785225b22e78018b05194ba19afad"
SRC_URI[side-channel-list.sha512sum] = "9a39ffd1b8bfa145118dce5797b21a5a2fce24926e9aea0915025f0c3c8ee3afa1056b1f69533ae53047ab67a864187397d11c8713a28e991b442f12541414d3"
SRC_URI[side-channel-map.sha512sum] = "5428c235f80cb1bcb7b53768d369db8ed33f7b0adaea33c79a94e17a7913621f291bdb9c67fd4ff12a38bb814605e93f063a4e56c0c23282c0fe2b8128815744"
SRC_URI[side-channel-weakmap.sha512sum] = "58f4bf1ef1d04d89c78ac2e8f4c72a0473899361641cefed969be5772ae77a6e1a790a7885a8b7832b61b3083aa74d684a84e5e7cadca621408c5d9baf6024d8"
SRC_URI[signal-exit.sha512sum] = "6f3c99d5ef3cc3d3b588d25b2a73a5bd84eb58f0e5e3a3b56c6d03dd7227bfef6d90faf1acdf235144e21650e4926296827d4ce827c8035dd2b86a8e6bd2a8af"
SRC_URI[simple-concat.sha512sum] = "71216d00fb518658efebd20ad214d5650f8e7c4f6778f8bfaed266c395231de57256ba04a895cfd6c173b4a532d6a53ec6fcf7bbfb1f6092daf78edbee700dd9"
SRC_URI[simple-get.sha512sum] = "6ebbfba795a01f48e6409af56430df2833927965a0f8e572a46f7d03fe6f6063ea27aa7189a1cbcbc9f1b458c103ba0c6b4d5e6c0f607e1d6e30216a3ae5f1bc"
SRC_URI[simple-git.sha512sum] = "fd2d26f4fd78371ae645671fe3b7fed7b7d7ec34291624038d1e4e3147ce88aab2fd6d854819a2a0a4b12407f1d6b9925ede9fc45f5ad4cfc22a0a959d20bb6a"
SRC_URI[sleep-promise.sha512sum] = "507633569cfd5e7f1bfa38a46120fa6eabdfef9e312f6b815330c5c2253a35c7597a27cfafa51f814e37c6990fbbaed5312f3cf932363d223b128860a9fd9f28"
SRC_URI[slice-ansi.sha512sum] = "88e056160517edc688662baeb480b15605f549dc700151452b0b7512f31861e73f3563b999e389e8ae6e43186b6017502677b82b18aa65cf8aa6d14e585488f7"
SRC_URI[slice-ansi--ansi-styles.sha512sum] = "e038fa336f0907ea001fc9059132d4a3e6b68f038592ea9bdf2b9c53408035c45151bc52d1c3f49d96021a371cdc1357c1122c5159831a0cdac267bbcef247be"
SRC_URI[slice-ansi--is-fullwidth-code-point.sha512sum] = "e571d8692ca2a800dbe119d9d4175a77a70fa7c4e88ac7b84f312370e6031d991309b2a089497b593502a4d587bb1983b7dd709ec64173dc629cdce8a6fdc931"
SRC_URI[socketcan.sha512sum] = "82d1edd3d4ffea6179c98fd6093af35733b5de5cf784b54db9ee589fdc2706f6352a19b305e26f791352bb763c0603cca9fc610512d9a26244ded967ec8e776f"
SRC_URI[sonic-boom.sha512sum] = "c3a031b6e6d76b6c135c052c64c316111aec21101dacad1273e154cad5af60084124bcae238965acc202d43b65352748f7d108f3a299ba6d8c32adc4019945f5"
SRC_URI[split2.sha512sum] = "51c8dc24e5a49eb36417a3cb5fcdea70733a28781528d915eb663c6b9b980d5bfdc9d19057000730aa877498ded554d6a658c6d1662908386b09d00e607e135a"
SRC_URI[statuses.sha512sum] = "0ef132e795770c1eee927468fb888e193e5f3f5b2547cc10a2155d9278a064f32932cb5a289416870898040089137525da94e70138a18416274616501c606247"
SRC_URI[stdin-discarder.sha512sum] = "7823eed6a4713d5925e7ad39393585f16cf8d1be0c7f8e4d6392d09953d0e7df649dfb39421012526f466c9e410cc0ce5e0ae7874c3211dbf398bfff60c970d0"
SRC_URI[stdout-update.sha512sum] = "c224b6d49b6196f975b68fa8a2b78fbdccab224886ffa3370f7553983525266ec2cba49b1612a402f5fe601b872f1724fed3b79ab7690bf70d7ac8a041cdfe51"
SRC_URI[stdout-update--ansi-escapes.sha512sum] = "e27277ca2c6512d84427d464e2f3dc74146466f419958caef23e3f32acf9b2022475d9849c7d988f666b9cff52ded40ebd2351508815345ff5c8fa510063518a"
SRC_URI[stdout-update--ansi-styles.sha512sum] = "e038fa336f0907ea001fc9059132d4a3e6b68f038592ea9bdf2b9c53408035c45151bc52d1c3f49d96021a371cdc1357c1122c5159831a0cdac267bbcef247be"
SRC_URI[stdout-update--string-width.sha512sum] = "b6c693224296f5be0df80123f92540f96849cd5effccc85c4aeefc98b2964a4edc5cc3921ec04a15652cd1f5b0abc4322b73202414115fa19b8b89186ddbc691"
SRC_URI[steno.sha512sum] = "ca13c84178eb96dd71bfb7723d08363f5ed44665dbb8ce6974692988c07745e9e9adf88196f2b8d792dcb5f7b47ac864f74a00effb4dabb58488c2bc4523f7f4"
SRC_URI[string_decoder.sha512sum] = "afc6b3836d58ebb724466786d211e897909e0d732ce19164153e9e5cc3b7f615fb921bc9728a417184c2796674ad05e43283e1f2555d6e39ac38c18bf24af145"
SRC_URI[string-width.sha512sum] = "65b9993342428a140df757569f1a22a53d8a384c87a84c9f4575328ee4615bc6ffc67a8f0e8ab88161150294d56bd75bdb037c9a6a229201416e387bd7e70679"
SRC_URI[strip-ansi.sha512sum] = "c833cc363a785b27d80641e78c844b7dc6b58ba28cc860adb1582829eff3d7eeafba481a10d76018166df9998a3dce206afbc46793a01df1ddadace180dc86ef"
SRC_URI[strip-json-comments.sha512sum] = "e2007c9dad3b7de715564388e91b387bb4fa34e4e48b91262fb4d476e4ece9bbb711d9d2c9c9ed549e2b7bc920640fb0c7d22e788d98d756df6e0c2dcee13429"
SRC_URI[tar.sha512sum] = "b68fcec6e0a4e4379538d7238ce0d3eda7a846ae4d20f3e57cf734b4d30bfb02e59dfeaee41709cfded4ba4bf7a53de3ce8ae416151ebf296402206bf99995db"
SRC_URI[tar-fs.sha512sum] = "bec76bb8e9a7c1e0c85c95d6a5f7396accd63153a3eaa148f9d5f136ea6b87a2adf96ac6261d4c40bff6c58504cc8dc45fcea8f5bd91a29f338881793a5fd4a1"
SRC_URI[tar-fs--chownr.sha512sum] = "8c9d1bab36b296626d567360cd37923acf033dabe96d8804aff6f460bf3fd863b7c4912122716684a3149c42508d9ba62bb297185854cbcf4faec25695a90156"
SRC_URI[tar-stream.sha512sum] = "ba37aa6dc780060c0c6711099e4d870d8d83967519fbda0471bd4acd355f6078a8d1413a746ef59fad1df03d88e2a36f95e5abad7a668e9b7bbd9785d4b9cc65"
SRC_URI[thread-stream.sha512sum] = "4ad83a79d2570bfebfc6a1b0497c05a24ad4842849d7c6a6123a4a1fcf56ad0434a1514317ea5451c4e98b05a1154ac4f3d55fd7a1413a5c216b0fa57ac73131"
SRC_URI[tinyglobby.sha512sum] = "c1747f758a5ca8a99f5a911d66388a24ec023459dd0f40cc9eb5bf7188d51adb449017d581c2c51e836b963e3b9a339589cf72c8dbbae5a96c805e0d4324dada"
SRC_URI[toidentifier.sha512sum] = "a39b123ca12483f0c840d987e37574fee7ab2eba7355e764521f2d18dbda797a5fa6ec2329e9e54a8c7fd8efc14e5654b447be246eece58844cfad3c3e500744"
SRC_URI[tunnel-agent.sha512sum] = "31c9cd895d65f1161e63cb41804a6ea1d082d662d475b48df826012fb909b093489ce3fc5230c3130764e8cc3ad2f74b2ebaf934729984c00e4ab476359b90fb"
SRC_URI[type-fest.sha512sum] = "35ef9e138af4fe25a7a40c43f39db3dc0f8dd01b7944dfff36327045dd95147126af2c317f9bec66587847a962c65e81fb0cfff1dfa669348090dd452242372d"
SRC_URI[type-is.sha512sum] = "7da607c346a705b73f916177cc54c49f14853801945fd1856ce06d86f0dd2ec22512858e14eb52d3380289063022c90bf6219764bde40170fc3a86781a63004c"
SRC_URI[typescript.sha512sum] = "8e5d6f6733c38a72ebf5e52ddc9feded5e8580d130f508ef04f772b33f4a7d00c3e357d0ac2d98e2f290762694a454f86d795bd511e12e9a7cc2d9ba3394e04b"
SRC_URI[undici.sha512sum] = "0be5268f28485fa93d32daf756dc683d4e859b1578e0c4845ffcbf4d2246ebb3a400061dac253205ff55f561867a38a72a6ff1def8fd098093985e4d57472adb"
SRC_URI[undici-types.sha512sum] = "8b00d9aa0d10006ae0f516afe47e27d0ceb87379a4479f5c27ac10a7eec2e2723482c984c5a79d6982cd3b8e1e4f802d041c236d38863cc96dd8c7744fd1fd25"
SRC_URI[universalify.sha512sum] = "829b4735082120d9dcfef4c6224d12385185357c3b255ae5454b42a2725196f6b0e83b97d303b925e928f6c5ab301861f8fb18019ee85c088e9dffd42a88328b"
SRC_URI[unpipe.sha512sum] = "a63cb66d8852b2e7f05a52b03dcfa5ddc37bfb0b8994aeaecf461d2443a54036e5ea3a3f6253e2e266fc6a0524542f0117b57c36ecdec8f36a464b00de1ced29"
SRC_URI[url-join.sha512sum] = "8e4d7e40fe9926ac8e8ae108f4011641f8eefe70763f0e3aea46c0d0b1199631f029e32077d5ab0048041b18cf0c3dbe4cd6db6f7eeb4f28447eb0977ee2979c"
SRC_URI[util-deprecate.sha512sum] = "10f0f9ab5b97c85c49a42acb9c27359c79eade039ae83641a1c008888d93692080ed5089d5424331a802cc891736c5187c3d5d68afff2d3110f318886eb1ed73"
SRC_URI[validate-npm-package-name.sha512sum] = "8550c8070b11aee4fbdcf6caeee3f979b52df9ecc4b429b3673dc5e7d052af617a39516727fea1f258aebdd2eb43cf179a793affec461aeabea46f56c13bb2dc"
SRC_URI[vary.sha512sum] = "04d19b58b7ddd1e50f69b8645d4566d23f2ebaf444c93879a2f45afddca8c3f06a01b649c82fb97d4f88cd03b39802b362a6110084a8461750af778867f3d7aa"
SRC_URI[which.sha512sum] = "a062dee3a308ac246a5fbcad3d47fae84018bdd78c219627dd66a872aa8a640c6b06992a1df2ffaaf4f227f6d3939f80a870a35e6aefdc2116832dfaf3385152"
SRC_URI[wrappy.sha512sum] = "9784a9fc346c7a8afdc0be84bd5dbe4ee427eb774c90f8d9feca7d5e48214c46d5f4a94f4b5c54b19deeeff2103b8c31b5c141e1b82940f45c477402bdeccf71"
SRC_URI[xml2js.sha512sum] = "4f8ae2787682d445dc112d0ac718f825681a5101c393eab01dc60e0851df8b02b3eed3953cbabb1e3abd74cd5608c87296a3047cfee131c3880a1be8b6265e80"
SRC_URI[xmlbuilder.sha512sum] = "7c396c23f905131ee02ef6de71cd3fa212c6e747ee810a7caf21f3313b96f6f49ad462745d858a9e1b14c7ba227b71bdf3eaf9e9a4d0214078921b78d91dc9bc"
SRC_URI[y18n.sha512sum] = "d297c5cde81e0d62472480264cb44fd83c078dd179b3b8e8f6dbb3b5d43102120d09dbd2fb79c620da8f774d00a61a8947fd0b8403544baffeed209bf7c60e7c"
SRC_URI[yallist.sha512sum] = "620bd44dfc2ac9ced45d532b07e4889ac5584a64d2f17fed4abb5d35930898cfa7efe413ae2457c978a6d2606b4d735eab3545d0a5868073de8b2562145acd0f"
SRC_URI[yaml.sha512sum] = "dcdc4df3eefc39dcdb4fb0bf5a31acc9f3c0b4968ddc5343b16c6fed8ee6703b13fe83a6816f01a72410145067bd91378fd63649dcf550b14b7b32fb11bdb217"
SRC_URI[yargs-parser.sha512sum] = "b55a6c256ec376379c0221696c80757b7ab1210b04e8da0f739fde4ddadb6c80b88742d5b16867a1ade0fa6d87725048ba31f3b31678549540f8652e736fcb07"
SRC_URI[yoctocolors.sha512sum] = "c58a9d64550afd561accd97fa020d837edd6968590c0c7d9c41a2236deaa37293ec5f39d8b9f7c9ae584e36acd645a7590d3a2a96f77eaae51854767a6a1254a"
SRC_URI[zod.sha512sum] = "83c5b60f6914e9af2e9ed734e777d7d6e5412b333bcaa0315bfdf3c24f37fba472176f9228eb95f9cd30043854c335753da19aa66647fab99c5333dffb7086c2"
SRC_URI[zod-to-json-schema.sha512sum] = "3bf3e07e7a53d712920de4184827d12391b2de13dff7598a543b982d41d924c883169b6f3f8d4c4a75a87e6f1d9c29b4db9e9935f64833b0d2cee48c0059e31c"
