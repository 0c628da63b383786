// Runs one benchmark, given as a file of this folder and the name of its export, and prints its figures as JSON.
const [file, name] = process.argv.slice(2);
const benchmarks = await import(`./${file}.js`);
console.log(JSON.stringify(await benchmarks[name]()));
