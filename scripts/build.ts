// All of the build that follows `tsc`, in order.
import "./direct-imports.js"
import "./pure-calls.js"
import "./flat-types.js"
import "./bundle.js"
