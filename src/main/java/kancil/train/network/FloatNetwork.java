package kancil.train.network;

import java.util.Arrays;
import java.util.Random;
import kancil.eval.nnue.HiddenLayer;
import kancil.eval.nnue.Network;
import kancil.eval.nnue.Shape;

/** A network while it is trained: the same parameters in the same order, as floats. */
public final class FloatNetwork {
    private static final float FIRST_INPUT_SPREAD = 0.08f;
    private static final float FIRST_HIDDEN_SPREAD = 0.15f;
    private static final float FIRST_BIAS = 0.2f;

    final Shape shape;
    final float[] parameters;

    FloatNetwork(Shape shape) {
        this.shape = shape;
        parameters = new float[shape.parameters()];
    }

    /** Returns an untrained model. All buckets start alike, so that they drift apart only as far as the data asks. */
    public static FloatNetwork random(Shape shape, long seed) {
        FloatNetwork model = new FloatNetwork(new Shape(shape.width(), 1, 1, 0, false, shape.hidden()));
        Random random = new Random(seed);
        float outputSpread = (float) (1 / Math.sqrt(2.0 * shape.width()));
        for (int index = 0; index < model.shape.outputBias(0); index++) {
            if (index < model.shape.biasStart()) {
                model.parameters[index] = random.nextFloat(-FIRST_INPUT_SPREAD, FIRST_INPUT_SPREAD);
            } else {
                boolean isBias = index < model.shape.outputStart(0);
                model.parameters[index] = isBias ? FIRST_BIAS : random.nextFloat(-outputSpread, outputSpread);
            }
        }
        for (int index = model.shape.hiddenRow(0, 0); index < model.shape.hiddenBias(0, 0); index++) {
            model.parameters[index] = random.nextFloat(-FIRST_HIDDEN_SPREAD, FIRST_HIDDEN_SPREAD);
        }
        return model.copyInto(new FloatNetwork(shape));
    }

    public static FloatNetwork of(Network network) {
        FloatNetwork model = new FloatNetwork(network.shape());
        for (int index = 0; index < model.parameters.length; index++) {
            model.parameters[index] = (float) network.parameter(index) / model.unit(index);
        }
        return model;
    }

    /** Returns a model at least as large that gives the same output: buckets split, and new neurons start unheard. */
    public FloatNetwork grownTo(Shape larger, long seed) {
        if (larger.width() < shape.width()
                || larger.threatWidth() < shape.threatWidth()
                || larger.threatInputs() < shape.threatInputs()
                || larger.hidden() < shape.hidden()
                || larger.kingBuckets() < shape.kingBuckets()
                || larger.outputBuckets() < shape.outputBuckets()) {
            throw new IllegalArgumentException("a network of " + shape + " cannot shrink to " + larger);
        }
        FloatNetwork grown = random(larger, seed);
        Arrays.fill(grown.parameters, larger.outputStart(0), larger.outputBias(0), 0);
        return copyInto(grown);
    }

    public Network quantised() {
        short[] quantised = new short[parameters.length];
        for (int index = 0; index < parameters.length; index++) {
            quantised[index] = (short) Math.round(parameters[index] * unit(index));
        }
        return new Network(shape, quantised);
    }

    private FloatNetwork copyInto(FloatNetwork target) {
        Shape larger = target.shape;
        int width = shape.width();
        for (int input = 0; input < larger.inputs(); input++) {
            int bucket = input / Shape.INPUTS_PER_BUCKET * shape.kingBuckets() / larger.kingBuckets();
            int source = bucket * Shape.INPUTS_PER_BUCKET + input % Shape.INPUTS_PER_BUCKET;
            System.arraycopy(parameters, source * width, target.parameters, input * larger.width(), width);
        }
        System.arraycopy(parameters, shape.biasStart(), target.parameters, larger.biasStart(), width);
        for (int threat = 0; threat < shape.threatInputs(); threat++) {
            int start = larger.threatRow(threat);
            System.arraycopy(parameters, shape.threatRow(threat), target.parameters, start, shape.threatWidth());
        }
        for (int bucket = 0; bucket < larger.outputBuckets(); bucket++) {
            int source = bucket * shape.outputBuckets() / larger.outputBuckets();
            for (int side = 0; side < 2; side++) {
                int start = larger.outputStart(bucket) + side * larger.width();
                System.arraycopy(parameters, shape.outputStart(source) + side * width, target.parameters, start, width);
            }
            target.parameters[larger.outputBias(bucket)] = parameters[shape.outputBias(source)];
            copyHiddenLayer(source, target, bucket);
        }
        return target;
    }

    private void copyHiddenLayer(int source, FloatNetwork target, int bucket) {
        Shape larger = target.shape;
        for (int neuron = 0; neuron < shape.hidden(); neuron++) {
            int row = larger.hiddenRow(bucket, neuron);
            System.arraycopy(parameters, shape.hiddenRow(source, neuron), target.parameters, row, Shape.GROUPS);
            target.parameters[larger.hiddenBias(bucket, neuron)] = parameters[shape.hiddenBias(source, neuron)];
            target.parameters[larger.hiddenOutput(bucket, neuron)] = parameters[shape.hiddenOutput(source, neuron)];
        }
    }

    private int unit(int index) {
        if (index >= shape.hiddenRow(0, 0)) {
            return HiddenLayer.UNIT;
        }
        return index < shape.outputStart(0) ? Network.INPUT_UNIT : Network.OUTPUT_UNIT;
    }
}
